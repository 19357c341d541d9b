import * as z from 'zod/mini';
import { locationSchema } from './audit';
import { channelSchema, signerKindSchema } from './document-input';
import { provenFielSchema } from './fiel';
import { provenIdentitySchema } from './identity';
import { markMethodSchema } from './signer';

const text = z.nullable(z.string());

/** All that is known of one signature. The evidence sheet and the XML certificate say the same. */
export const signatureRecordSchema = z.object({
  id: z.string(),
  signerId: z.string(),
  kind: signerKindSchema,
  method: z.nullable(markMethodSchema),
  /** As written in the PDF. Only a FIEL proves it. */
  name: z.string(),
  /** Who the company said that it was inviting. */
  invited: z.object({
    email: text,
    phone: text,
    name: text,
    rfc: text,
    curp: text,
    capacity: text,
  }),
  /** Where the code that they confirmed was sent. */
  provenAddress: z.string(),
  provenBy: channelSchema,
  /** False when that channel was not set up, and the code was only saved on the server. */
  wasCodeSent: z.boolean(),
  /** They confirmed that code on another document of the company, in the same sitting. */
  isCodeReused: z.boolean(),
  fiel: z.nullable(provenFielSchema),
  /** Absent when no identity report stood behind the signature. */
  identity: z.optional(provenIdentitySchema),
  /** A wallet's address, and its EIP-712 signature over `servedSha256`. */
  wallet: text,
  walletSignature: text,
  /** Where the FIEL's key was opened: by the signer, or in our memory for an API caller. */
  keyOpenedBy: z.nullable(z.enum(['signer', 'server'])),
  invitedAt: text,
  codeVerifiedAt: text,
  viewedAt: text,
  signingCodeVerifiedAt: text,
  signedAt: z.string(),
  ip: text,
  userAgent: text,
  location: z.nullable(locationSchema),
  /** Their browser could not show the pages, and they downloaded the file. */
  viewerFailed: z.boolean(),
  /** They signed it among others, and their browser fetched the file without showing it. */
  viewerSkipped: z.boolean(),
  consent: z.string(),
  /** Of the file that they were served, and of the one that their signature made. */
  servedSha256: z.string(),
  sha256: z.string(),
});
export type SignatureRecord = z.infer<typeof signatureRecordSchema>;
