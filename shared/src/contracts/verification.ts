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
  /** The signer's typed name under a trusted seal, and otherwise the certificate's. */
  name: z.nullable(z.string()),
  /** Only under a trusted seal, like `signatureId` and `servedSha256`. */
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
});
export type Verification = z.infer<typeof verificationSchema>;
