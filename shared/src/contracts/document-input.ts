import * as z from 'zod/mini';
import { FIELD_TYPES } from './field-values';
import { LIMITS, REMINDER_RULES } from './limits';
import { emailSchema, lineOrNumberSchema, lineSchema, phoneSchema } from './primitives';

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
  phone: z.optional(phoneSchema),
  channel: z.optional(channelSchema),
  rfc: z.optional(lineSchema(13)),
  curp: z.optional(lineSchema(18)),
  capacity: z.optional(lineSchema(80)),
  kycId: z.optional(lineSchema(64)),
  requireKyc: z.optional(z.boolean()),
  redirectUrl: z.optional(z.url({ protocol: /^https?$/ }).check(z.maxLength(2000))),
});
export type PersonInput = z.infer<typeof personSchema>;

/** What it leaves out stays, unless it has a `channel` and its address: those replace the contact. */
export const correctionSchema = z.pick(personSchema, {
  email: true,
  phone: true,
  channel: true,
  name: true,
});
export type CorrectionInput = z.infer<typeof correctionSchema>;

export const signerIndexSchema = z.int().check(z.gte(0), z.lte(9999));

/** Where someone signs and what is asked of them, apart from who they are. */
export const seatShape = {
  index: signerIndexSchema,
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
  requireKyc: personSchema.shape.requireKyc,
};

export const signerInputSchema = z.extend(personSchema, seatShape);
export type SignerInput = z.infer<typeof signerInputSchema>;

const graphicSignSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: length,
  height: length,
  page: z._default(pageNumber, 1),
});

/** A checkbox's value may be a boolean. */
export const fieldValueSchema = z.pipe(
  z.pipe(
    z.union([z.string(), z.number(), z.boolean()], 'Debe ser un texto o un número'),
    z.transform(String),
  ),
  lineSchema(500),
);

/** A value that the company gives. It fills its own `place`, and the signers' fields of its key. */
export const companyFieldSchema = z.object({
  key: lineSchema(80),
  label: z.optional(lineSchema(120)),
  value: fieldValueSchema,
  /** Checks the value and decides how it is printed. The default is `text`. */
  type: z.optional(fieldTypeSchema),
  place: z.optional(boxSchema),
});

/** How a document is run. A template holds these, and each sending may change them. */
export const rulesShape = {
  type: z.optional(documentTypeSchema),
  sendEmailToUser: z.optional(z.boolean()),
  ordered: z.optional(z.boolean()),
  keepOpen: z.optional(z.boolean()),
  allowAllPages: z.optional(z.boolean()),
  nom151: z.optional(z.boolean()),
  /** Each signer confirms a second code just before signing. */
  requireSigningCode: z.optional(z.boolean()),
  /** 0 sends no reminders. */
  remindEveryDays: z.optional(z.int().check(z.gte(0), z.lte(REMINDER_RULES.maxDays))),
  /** Counted from sending. `expiresAt` wins over it, and 0 is never. */
  expiresInDays: z.optional(z.int().check(z.gte(0), z.lte(3650))),
};

/** What belongs to one document alone. */
export const referencesShape = {
  name: z.optional(lineSchema(200)),
  externalId: z.optional(lineOrNumberSchema(200)),
  proceedingId: z.optional(lineSchema(64)),
  /** Files the document in the proceeding of that number, which is created if there is none. */
  numeroSolicitud: z.optional(lineOrNumberSchema(200)),
  expiresAt: z.optional(z.iso.datetime({ offset: true })),
};

/** The `document` part of `POST advanced-signature`. */
export const documentInputSchema = z.object({
  ...rulesShape,
  ...referencesShape,
  type: z._default(documentTypeSchema, 'contrato'),
  sendEmailToUser: z._default(z.boolean(), true),
  ordered: z._default(z.boolean(), false),
  keepOpen: z._default(z.boolean(), false),
  allowAllPages: z._default(z.boolean(), false),
  pagesInfo: z.optional(pagesInfoSchema),
  documentFields: z._default(z.array(companyFieldSchema).check(z.maxLength(200)), []),
  signers: z._default(z.array(signerInputSchema), []),
  /** Shorthand for the places of a lone signer, whose address may then be given as `email`. */
  graphicSign: z.optional(z.array(graphicSignSchema).check(z.maxLength(LIMITS.pdfPages))),
  email: z.optional(emailSchema),
  kycId: z.optional(lineSchema(64)),
});
export type DocumentInput = z.infer<typeof documentInputSchema>;
export type DocumentRequest = z.input<typeof documentInputSchema>;
