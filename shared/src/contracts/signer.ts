import * as z from 'zod/mini';
import { locationSchema } from './audit';
import { brandingSchema } from './company';
import {
  boxSchema,
  channelSchema,
  documentTypeSchema,
  fieldTypeSchema,
  signerKindSchema,
} from './document-input';
import { documentStatusSchema, signerStatusSchema } from './documents';
import { kycStateSchema } from './identity';
import { lineSchema } from './primitives';

/** `address` is where their codes go: the e-mail or the phone, by `channel`. */
const contactShape = { email: z.nullable(z.string()), address: z.string(), channel: channelSchema };

/** All that an invite token reads from `document/signer/invite`. */
export const inviteViewSchema = z.object({
  access: z.literal('invite'),
  company: brandingSchema,
  privacyNoticeUrl: z.nullable(z.string()),
  document: z.object({ id: z.string(), name: z.string() }),
  signer: z.object(contactShape),
});
export type InviteView = z.infer<typeof inviteViewSchema>;

export const signerFieldSchema = z.object({
  key: z.string(),
  type: fieldTypeSchema,
  label: z.nullable(z.string()),
  place: boxSchema,
  /** What this signer has typed so far. Fields that the company filled are not listed. */
  value: z.nullable(z.string()),
  /** The value came from their identity report. They may still correct it. */
  isPrefilled: z.optional(z.boolean()),
});
export type SignerField = z.infer<typeof signerFieldSchema>;

/** Also the answer of `sign/start-kyc`, `sign/finish-kyc` and `signer/use-kyc`. */
export const signerKycSchema = z.object({
  state: kycStateSchema,
  /** Only from `sign/start-kyc`, while the report is in progress. */
  report: z.optional(z.object({ id: z.string(), token: z.string(), widgetUrl: z.string() })),
});
export type SignerKyc = z.infer<typeof signerKycSchema>;

/** What a signer token reads from the same call. Boxes are in points. */
export const signerViewSchema = z.object({
  access: z.literal('signer'),
  company: brandingSchema,
  privacyNoticeUrl: z.nullable(z.string()),
  document: z.object({
    id: z.string(),
    name: z.string(),
    status: documentStatusSchema,
    pageCount: z.number(),
    signerCount: z.number(),
    signedCount: z.number(),
    sha256: z.string(),
  }),
  signer: z.object({
    id: z.string(),
    ...contactShape,
    name: z.nullable(z.string()),
    status: signerStatusSchema,
    signedAt: z.nullable(z.string()),
    kinds: z.array(signerKindSchema),
    /** A FIEL must be of this RFC and this CURP. */
    rfc: z.nullable(z.string()),
    curp: z.nullable(z.string()),
    places: z.array(boxSchema),
    fields: z.array(signerFieldSchema),
    canSignAllPages: z.boolean(),
    /** Null when no verification of identity is asked of them. It comes before the fields. */
    kyc: z.nullable(kycStateSchema),
    /** `needed` until they confirm one, and again when that grows old or they change a field. */
    signingCode: z.enum(['none', 'needed', 'confirmed']),
    /** Where to go once they have signed or declined. */
    redirectUrl: z.nullable(z.string()),
  }),
  /** False while no authority is installed, so that every FIEL would be `fiel_untrusted`. */
  acceptsFiel: z.boolean(),
  /** Shown at confirmation, and recorded word for word with the signature. */
  consent: z.string(),
  /** Takes its place for a signature whose `viewer` is `skipped`. */
  consentUnseen: z.string(),
});
export type SignerView = z.infer<typeof signerViewSchema>;

/** The view saves a slow phone one call. It is absent when it could not be read. */
export const signerEntrySchema = z.object({
  token: z.string(),
  view: z.optional(signerViewSchema),
});
export type SignerEntry = z.infer<typeof signerEntrySchema>;

/** A document of the same company that awaits the same address's signature. */
export const pendingDocumentSchema = z.object({
  id: z.string(),
  name: z.string(),
  type: documentTypeSchema,
  numeroSolicitud: z.nullable(z.string()),
  pageCount: z.number(),
  kinds: z.array(signerKindSchema),
  emptyFields: z.number(),
  requireSigningCode: z.boolean(),
  kyc: z.nullable(kycStateSchema),
  createdAt: z.string(),
  expiresAt: z.nullable(z.string()),
});
export type PendingDocument = z.infer<typeof pendingDocumentSchema>;

export const codeSentSchema = z.object({ retryAfter: z.number() });
export type CodeSent = z.infer<typeof codeSentSchema>;

export const codeSchema = z.string().check(
  z.overwrite((code) => code.replace(/[\s-]/g, '')),
  z.regex(/^\d{6}$/, 'El código tiene 6 dígitos'),
);

export const fillFieldSchema = z.object({
  key: lineSchema(80),
  value: z.union([z.string().check(z.maxLength(2000)), z.boolean()]),
});
export type FillFieldInput = z.infer<typeof fillFieldSchema>;

export const markMethodSchema = z.enum(['drawn', 'typed', 'uploaded']);
export type MarkMethod = z.infer<typeof markMethodSchema>;

/** The text parts that every way of signing takes. Booleans and objects travel as JSON text. */
export const signingOptionsSchema = z.object({
  signInAllPages: z._default(z.boolean(), false),
  geolocation: z.optional(locationSchema),
  /**
   * `failed` when the pages could not be shown, and the signer downloaded the file instead.
   * `skipped` when they signed it among others without having its pages on screen.
   */
  viewer: z.optional(z.enum(['shown', 'failed', 'skipped'])),
  /** The hash of the file on the signer's screen, when they may have fetched another since. */
  sha256: z.optional(z.string().check(z.regex(/^[0-9a-f]{64}$/))),
});
export type SigningOptions = z.infer<typeof signingOptionsSchema>;

/** The parts of `sign/save/graphic` beside `file`. */
export const graphicOptionsSchema = z.extend(signingOptionsSchema, {
  method: z.optional(markMethodSchema),
  /** Used only when the company gave no name. */
  name: z.optional(lineSchema(150)),
});
export type GraphicOptions = z.infer<typeof graphicOptionsSchema>;

const SIGNATURE_FORM =
  'Debe ser una firma EIP-712 de 65 bytes en hexadecimal. No admitimos wallets de contrato';

/** The body of `sign/save/blockchain`. */
export const walletBodySchema = z.extend(
  z.omit(graphicOptionsSchema, { method: true, geolocation: true }),
  {
    sign: z.string().check(z.trim(), z.regex(/^(0x)?([0-9a-f]{2}){64,65}$/i, SIGNATURE_FORM)),
    wallet: z
      .string()
      .check(
        z.trim(),
        z.regex(/^0x[0-9a-f]{40}$/i, 'Debe ser una dirección: 0x y 40 caracteres hexadecimales'),
      ),
    /** In any form that `sign/save/graphic` takes. */
    geolocation: z.optional(z.unknown()),
  },
);

/** Saving again answers with the first signature, so a retry or a double tap is safe. */
export const signatureSavedSchema = z.object({
  signatureId: z.string(),
  signedAt: z.string(),
  status: documentStatusSchema,
  /** False when the signer had already signed with another image, certificate or wallet, which is the one that stands. */
  isThisMark: z.boolean(),
});
export type SignatureSaved = z.infer<typeof signatureSavedSchema>;
