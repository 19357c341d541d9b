import * as z from 'zod/mini';
import { signerKindSchema } from './document-input';
import { documentStatusSchema, signerStatusSchema } from './documents';
import { nom151StateSchema, stampSchema } from './timestamps';

/** What anyone may learn of a signed revision: no full name, no address, and nothing of its content. */
export const publicDocumentSchema = z.object({
  company: z.string(),
  status: documentStatusSchema,
  /** Of the revision that was found. */
  sha256: z.string(),
  /** That revision is the completed PDF, rather than a partial version. */
  isFinal: z.boolean(),
  completedAt: z.nullable(z.string()),
  nom151: nom151StateSchema,
  /** Its constancia counts as one only by the operator's settings. */
  nom151OnOperatorsWord: z.boolean(),
  signerCount: z.number(),
  /** Those in that revision, oldest first. */
  signatures: z.array(
    z.object({
      /** Masked, such as `A*** M***`. */
      name: z.string(),
      kind: signerKindSchema,
      /** Null unless it is a FIEL. */
      issuedBySat: z.nullable(z.boolean()),
      time: z.string(),
      /** It is the signature whose id was asked for. */
      isMatch: z.boolean(),
    }),
  ),
});
export type PublicDocument = z.infer<typeof publicDocumentSchema>;

/** The answer of `verify/hash/{sha256}` and `verify/signature/{id}`. Finding nothing is a 404. */
export const lookupSchema = z.object({
  document: z.nullable(publicDocumentSchema),
  stamps: z.array(stampSchema),
});
export type Lookup = z.infer<typeof lookupSchema>;

/** A row of `find/email/{email}`. */
export const foundDocumentSchema = z.object({
  name: z.string(),
  company: z.string(),
  /** When this person signed, or else when the document was sent. */
  date: z.string(),
  status: documentStatusSchema,
  signerStatus: signerStatusSchema,
  signatureId: z.nullable(z.string()),
});
export type FoundDocument = z.infer<typeof foundDocumentSchema>;
