import * as z from 'zod/mini';
import { fielHolderSchema, revocationSchema } from './fiel';
import { tokenCheckSchema } from './timestamps';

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
  /** The signer's typed name under a trusted seal, and otherwise the certificate's. */
  name: z.nullable(z.string()),
  /** Only under a trusted seal. `signatureId` and `servedSha256` come with a trusted FIEL too. */
  email: z.nullable(z.string()),
  signatureId: z.nullable(z.string()),
  /** Of the file that the signer was shown. */
  servedSha256: z.nullable(z.string()),
  time: z.nullable(z.string()),
  /** `claimed` is the signer's own word. */
  timeSource: z.nullable(z.enum(['trusted_timestamp', 'untrusted_timestamp', 'claimed'])),
  intact: z.boolean(),
  trusted: z.boolean(),
  certificateName: z.nullable(z.string()),
  /** Only for the kind `fiel`. */
  fiel: z.nullable(fielHolderSchema),
  /** That FIEL leads to SAT's production roots, rather than to another trusted authority. */
  issuedBySat: z.boolean(),
  /** The address recovered from the file, whose key signed it as it was before this signature. */
  wallet: z.nullable(z.string()),
  /** From an OCSP answer that the signature carries. Verification itself asks nobody. */
  revocation: revocationSchema,
  /** SHA-256 of the anchor, or when untrusted, of the highest certificate at hand. */
  rootFingerprint: z.nullable(z.string()),
  /** Where this signature, or a field filled along with it, is visible. */
  pages: z.array(z.number()),
});
export type VerifiedSignature = z.infer<typeof verifiedSignatureSchema>;

export const changeKindSchema = z.enum([
  'content',
  'font',
  'page_setup',
  'pages',
  'annotation',
  'field_value',
  'field',
  'field_added',
  'untrusted_seal',
  'page_covered',
  'form',
  'document',
  'forbidden',
  'structure',
  'stray_bytes',
]);
export type ChangeKind = z.infer<typeof changeKindSchema>;

export const changeSchema = z.object({
  kind: changeKindSchema,
  page: z.nullable(z.number()),
  /** The position in `signatures`, from 1, of the last one made before the change. */
  afterSignature: z.number(),
});
export type Change = z.infer<typeof changeSchema>;

/** Something visible, in a place that was not there when an earlier person signed. */
export const additionSchema = z.object({
  kind: z.enum(['text', 'signature']),
  pages: z.array(z.number()),
  /** The position in `signatures`, from 1, of the last person who signed without that place. */
  afterSignature: z.number(),
});
export type Addition = z.infer<typeof additionSchema>;

export const verificationSchema = z.object({
  integrity: integritySchema,
  /** Signed, and no partial version of one of our documents. */
  complete: z.boolean(),
  /** This installation produced these exact bytes. Always false offline. */
  known: z.boolean(),
  /** There is a signature, and every one leads to a trusted anchor. */
  trusted: z.boolean(),
  sha256: z.string(),
  /** Oldest first. */
  signatures: z.array(verifiedSignatureSchema),
  /** The first few of what makes the file `modified`. */
  changes: z.array(changeSchema),
  /** An `intact` file can have these, and they may lie over what was signed before. */
  additions: z.array(additionSchema),
  /** Null in another product's file. */
  documentId: z.nullable(z.string()),
  /** Our places that nobody has signed. */
  emptyPlaces: z.number(),
  /** The id of the document whose evidence sheet this file is, by a trusted seal's word. */
  sheetOf: z.nullable(z.string()),
});
export type Verification = z.infer<typeof verificationSchema>;

/** One way in which an evidence ZIP differs from what its XML certificate says. */
export const evidenceFaultSchema = z.object({
  /** `certificate` is the XML itself, and `audit` the chain of events. */
  kind: z.enum(['altered', 'added', 'missing', 'certificate', 'audit']),
  member: z.string(),
});
export type EvidenceFault = z.infer<typeof evidenceFaultSchema>;

/**
 * The verification of an evidence ZIP's final PDF, where `integrity` and `trusted` also answer for
 * the rest of the ZIP.
 */
export const evidenceVerificationSchema = z.extend(verificationSchema, {
  evidence: z.object({
    faults: z.array(evidenceFaultSchema),
    /** The XML certificate is intact, and a trusted seal signed it. */
    trusted: z.boolean(),
    members: z.number(),
    auditEvents: z.number(),
    auditHead: z.nullable(z.string()),
    constancia: z.nullable(tokenCheckSchema),
  }),
});
export type EvidenceVerification = z.infer<typeof evidenceVerificationSchema>;
