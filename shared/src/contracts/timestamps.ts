import * as z from 'zod/mini';

export const hashAlgorithmSchema = z.enum(['sha1', 'sha224', 'sha256', 'sha384', 'sha512']);
export type HashAlgorithm = z.infer<typeof hashAlgorithmSchema>;

/** A stamp that this installation made, or had made, for a file's SHA-256. */
export const stampSchema = z.object({
  id: z.string(),
  hash: z.string(),
  time: z.string(),
  /** The RFC 3161 response, in base64. */
  token: z.string(),
  issuer: z.string(),
  /** The token was checked for this answer, and its authority is one that this installation trusts. */
  trusted: z.boolean(),
});
export type Stamp = z.infer<typeof stampSchema>;

/** The answer of `timestamp/verify`. Oldest first. */
export const stampsFoundSchema = z.object({
  hash: z.string(),
  found: z.boolean(),
  stamps: z.array(stampSchema),
});
export type StampsFound = z.infer<typeof stampsFoundSchema>;

/** What any RFC 3161 token proves of a file. */
export const tokenCheckSchema = z.object({
  /** The authority's signature holds. */
  intact: z.boolean(),
  /** It was issued for this file. */
  matches: z.boolean(),
  /** Intact, and at its own time its certificate led to a trusted authority. */
  trusted: z.boolean(),
  /** Trusted under the Secretaría de Economía's root, and with a constancia's policy. */
  nom151: z.boolean(),
  time: z.string(),
  /** Null when the token does not carry its certificate, so that its signature was not checked. */
  issuer: z.nullable(z.string()),
  /** Trusted under that root, whatever its policy: an accredited provider's plain timestamp is too. */
  accredited: z.boolean(),
  /** It counts as a constancia only because the operator installed its root or named its policy. */
  onOperatorsWord: z.boolean(),
  policy: z.string(),
  serial: z.string(),
  hashAlgorithm: hashAlgorithmSchema,
  /** The hash that it stamps, in hex. */
  hash: z.string(),
  /** The end of the authority's certificate. */
  certificateNotAfter: z.nullable(z.string()),
});
export type TokenCheck = z.infer<typeof tokenCheckSchema>;

export const nom151StateSchema = z.enum(['none', 'pending', 'issued']);
export type Nom151State = z.infer<typeof nom151StateSchema>;

/** The token that a document holds for its final PDF. It is a constancia only if `nom151` is true. */
export const constanciaSchema = z.extend(tokenCheckSchema, {
  source: z.enum(['provider', 'upload']),
});
export type Constancia = z.infer<typeof constanciaSchema>;
