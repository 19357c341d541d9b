import * as z from 'zod/mini';
import { FIELD_TYPES } from './field-values';
import { LIMITS } from './limits';
import { emailSchema, lineOrNumberSchema, lineSchema } from './primitives';

const pageNumber = z.int().check(z.gte(1));
const length = z.number().check(z.positive());

export const boxSchema = z.object({
  x: z.number(),
  y: z.number(),
  w: length,
  h: length,
  page: z._default(pageNumber, 1),
});

export const signerKindSchema = z.enum(['graphic', 'fiel', 'block_chain']);
export type SignerKind = z.infer<typeof signerKindSchema>;

export const documentTypeSchema = z.enum(['contrato', 'pagare', 'otro']);
export type DocumentType = z.infer<typeof documentTypeSchema>;

export const channelSchema = z.enum(['email', 'sms', 'whatsapp']);
export type Channel = z.infer<typeof channelSchema>;

export const fieldTypeSchema = z.enum(FIELD_TYPES);

export const pagesInfoSchema = z.object({
  count: z.optional(pageNumber),
  pages: z.array(
    z.object({ num: pageNumber, viewport: z.object({ width: length, height: length }) }),
  ),
});
export type PagesInfo = z.infer<typeof pagesInfoSchema>;

/** Who a signer is, apart from where they sign. */
export const personSchema = z.object({
  email: z.optional(emailSchema),
  name: z.optional(lineSchema(150)),
  phone: z.optional(z.string().check(z.regex(/^\+[1-9]\d{7,14}$/, 'Usa la forma +525512345678'))),
  channel: z.optional(channelSchema),
  rfc: z.optional(lineSchema(13)),
  curp: z.optional(lineSchema(18)),
  capacity: z.optional(lineSchema(80)),
  kycId: z.optional(lineSchema(64)),
  redirectUrl: z.optional(z.url({ protocol: /^https?$/ }).check(z.maxLength(2000))),
});
export type PersonInput = z.infer<typeof personSchema>;

export const signerInputSchema = z.extend(personSchema, {
  index: z.int().check(z.gte(0), z.lte(9999)),
  signPlace: z.optional(boxSchema),
  /** Further marks: a page number repeats `signPlace` there, and a box says exactly where. */
  replications: z.optional(
    z.array(z.union([pageNumber, boxSchema])).check(z.maxLength(LIMITS.pdfPages)),
  ),
  requiredFields: z.optional(
    z
      .array(
        z.object({
          key: lineSchema(80),
          type: z._default(fieldTypeSchema, 'text'),
          label: z.optional(lineSchema(120)),
          place: boxSchema,
        }),
      )
      .check(z.maxLength(200)),
  ),
  kinds: z.optional(z.array(signerKindSchema).check(z.minLength(1))),
  requireKyc: z.optional(z.boolean()),
});
export type SignerInput = z.infer<typeof signerInputSchema>;

const graphicSignSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: length,
  height: length,
  page: z._default(pageNumber, 1),
});

/** The `document` part of `POST advanced-signature`. */
export const documentInputSchema = z.object({
  name: z.optional(lineSchema(200)),
  type: z._default(documentTypeSchema, 'contrato'),
  sendEmailToUser: z._default(z.boolean(), true),
  ordered: z._default(z.boolean(), false),
  keepOpen: z._default(z.boolean(), false),
  allowAllPages: z._default(z.boolean(), false),
  externalId: z.optional(lineOrNumberSchema(200)),
  proceedingId: z.optional(lineSchema(64)),
  numeroSolicitud: z.optional(lineOrNumberSchema(200)),
  expiresAt: z.optional(z.iso.datetime({ offset: true })),
  nom151: z.optional(z.boolean()),
  pagesInfo: z.optional(pagesInfoSchema),
  /** A value fills the signers' fields of the same key, or its own `place`. */
  documentFields: z._default(
    z
      .array(
        z.object({
          key: lineSchema(80),
          value: lineOrNumberSchema(500),
          place: z.optional(boxSchema),
        }),
      )
      .check(z.maxLength(200)),
    [],
  ),
  signers: z._default(z.array(signerInputSchema), []),
  /** Shorthand for the places of a lone signer, whose address may then be given as `email`. */
  graphicSign: z.optional(z.array(graphicSignSchema).check(z.maxLength(LIMITS.pdfPages))),
  email: z.optional(emailSchema),
  kycId: z.optional(lineSchema(64)),
});
export type DocumentInput = z.infer<typeof documentInputSchema>;
export type DocumentRequest = z.input<typeof documentInputSchema>;
