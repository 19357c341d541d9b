import * as z from 'zod/mini';

export const integritySchema = z.enum(['intact', 'modified', 'broken', 'unsigned']);
export type Integrity = z.infer<typeof integritySchema>;

export const signatureKindSchema = z.enum([
  'graphic',
  'fiel',
  'block_chain',
  'seal',
  'timestamp',
  'certificate',
]);
export type SignatureKind = z.infer<typeof signatureKindSchema>;

export const verifiedSignatureSchema = z.object({
  kind: signatureKindSchema,
  name: z.nullable(z.string()),
  time: z.nullable(z.string()),
  intact: z.boolean(),
  trusted: z.boolean(),
});
export type VerifiedSignature = z.infer<typeof verifiedSignatureSchema>;

export const verificationSchema = z.object({
  integrity: integritySchema,
  complete: z.boolean(),
  /** This installation produced these exact bytes. Always false offline. */
  known: z.boolean(),
  /** There is a signature, and every one leads to a trusted anchor. */
  trusted: z.boolean(),
  sha256: z.string(),
  signatures: z.array(verifiedSignatureSchema),
});
export type Verification = z.infer<typeof verificationSchema>;
