import * as z from 'zod/mini';
import { sha256Schema } from './primitives';

/** Who a FIEL's certificate names. */
export const fielHolderSchema = z.object({
  name: z.string(),
  rfc: z.string(),
  /** In a company's FIEL, its legal representative's. */
  curp: z.nullable(z.string()),
  /** Only in a company's FIEL. */
  representativeRfc: z.nullable(z.string()),
  /** SAT's 20 digits, or hex for a serial of another form. */
  serial: z.string(),
  issuer: z.string(),
  notBefore: z.string(),
  notAfter: z.string(),
});
export type FielHolder = z.infer<typeof fielHolderSchema>;

/** What an OCSP responder said when the signature was made. `unchecked` is "no consultada". */
export const revocationSchema = z.enum(['good', 'revoked', 'unchecked']);
export type Revocation = z.infer<typeof revocationSchema>;

export const REVOCATION_WORDS: Record<Revocation, string> = {
  good: 'certificado no revocado al firmar',
  revoked: 'certificado revocado',
  unchecked: 'revocación no consultada',
};

/** A FIEL that signed, with what was learned of it at that moment. */
export const provenFielSchema = z.extend(fielHolderSchema, {
  revocation: revocationSchema,
  /** It leads to SAT's production roots, rather than to another authority that the operator installed. */
  issuedBySat: z.boolean(),
});
export type ProvenFiel = z.infer<typeof provenFielSchema>;

export const NOT_OF_SAT = 'una autoridad que no lleva a las raíces de producción del SAT';

/** The answer of `sign/prepare/fiel`. */
export const fielPreparedSchema = z.object({
  /** Of the file that `revision` is appended to, which is the one that the signer was served. */
  baseSha256: sha256Schema,
  /** In base64: the bytes to append, with zeros where the signature will go. */
  revision: z.string(),
  /** In base64: the CMS signed attributes, to sign with RSA PKCS #1 v1.5 and SHA-256. */
  toSign: z.string(),
  holder: fielHolderSchema,
  revocation: revocationSchema,
  expiresAt: z.string(),
});
export type FielPrepared = z.infer<typeof fielPreparedSchema>;

export const TRUST_IMPORT_COMMAND = 'npx --no-install rubrica trust import';
