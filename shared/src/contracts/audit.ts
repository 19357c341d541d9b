import * as z from 'zod/mini';

export const locationSchema = z.union(
  [
    z.object({
      latitude: z.number().check(z.gte(-90), z.lte(90)),
      longitude: z.number().check(z.gte(-180), z.lte(180)),
      accuracy: z.optional(z.number().check(z.gte(0))),
    }),
    z.object({ withheld: z.enum(['refused', 'unavailable']) }),
  ],
  'Usa {"latitude": 19.43, "longitude": -99.13}, u omite la ubicación',
);
export type SignerLocation = z.infer<typeof locationSchema>;

export const auditTypeSchema = z.enum([
  'created',
  'signer_added',
  'signer_corrected',
  'registration_closed',
  'invited',
  'invite_resent',
  'reminded',
  'code_requested',
  'code_failed',
  'code_verified',
  'code_reused',
  'signing_code_requested',
  'signing_code_failed',
  'signing_code_verified',
  'viewed',
  'identity_verified',
  'field_filled',
  'signed',
  'declined',
  'cancelled',
  'expired',
  'sealing_failed',
  'completed',
  'constancia_requested',
  'constancia_unverified',
  'certified',
]);
export type AuditType = z.infer<typeof auditTypeSchema>;

export const auditEventSchema = z.object({
  sequence: z.number(),
  type: auditTypeSchema,
  time: z.string(),
  /** The address of whoever acted, `api` for a key pair, or null for the platform. */
  actor: z.nullable(z.string()),
  /** The signer that the event is about. */
  signerId: z.nullable(z.string()),
  ip: z.nullable(z.string()),
  userAgent: z.nullable(z.string()),
  location: z.nullable(locationSchema),
  /**
   * By type:
   * - `created`, `viewed`, `completed`: sha256.
   * - Invites, reminders, codes and added signers: to, and channel unless it is e-mail. A code's has
   *   delivery `saved` if it was not sent.
   * - `signer_corrected`: also from and name.
   * - `code_reused`: also verifiedAt and verifiedEvent.
   * - `field_filled`: key, label, and reportId if prefilled.
   * - `declined`, `cancelled`: reason.
   * - `identity_verified`, just before `signed`: reportId, validity, decision, linkedBy, and
   *   `image:` with each image's name for its hash.
   * - `signed`: signatureId, kind, method, viewer, name, invitedName, consent, servedSha256, sha256.
   *   A FIEL adds rfc, curp, certificateSerial, certificateSha256, revocation and keyOpenedBy. A wallet
   *   adds wallet and walletSignature.
   * - `certified`, `constancia_unverified`: sha256, tokenSha256, issuer, time.
   */
  data: z.record(z.string(), z.string()),
  previousHash: z.string(),
  hash: z.string(),
});
export type AuditEvent = z.infer<typeof auditEventSchema>;

export const auditTrailSchema = z.object({
  events: z.array(auditEventSchema),
  head: z.string(),
  /** The chain was recomputed for this answer, and every link holds. */
  intact: z.boolean(),
});
export type AuditTrail = z.infer<typeof auditTrailSchema>;
