import * as z from 'zod/mini';
import {
  boxSchema,
  companyFieldSchema,
  documentTypeSchema,
  fieldTypeSchema,
  fieldValueSchema,
  pagesInfoSchema,
  personSchema,
  referencesShape,
  rulesShape,
  seatShape,
  signerIndexSchema,
} from './document-input';
import { LIMITS } from './limits';
import { lineSchema } from './primitives';

/** A signer with no person. `capacity`, such as "Aval", is the role's name. */
export const roleInputSchema = z.object({ ...seatShape, capacity: personSchema.shape.capacity });
export type RoleInput = z.infer<typeof roleInputSchema>;

/** Entries with the same key show one value in several places. */
export const templateFieldSchema = z.extend(companyFieldSchema, {
  /** Used when a sending gives none. */
  value: z.optional(fieldValueSchema),
  /** It may be left without a value. */
  optional: z.optional(z.boolean()),
});
export type TemplateField = z.infer<typeof templateFieldSchema>;

/** The `template` part of `POST advanced-signature-templates`: a document without people. */
export const templateInputSchema = z.object({
  ...rulesShape,
  name: referencesShape.name,
  pagesInfo: z.optional(pagesInfoSchema),
  documentFields: z._default(z.array(templateFieldSchema).check(z.maxLength(200)), []),
  signers: z._default(z.array(roleInputSchema), []),
});
export type TemplateInput = z.infer<typeof templateInputSchema>;
export type TemplateRequest = z.input<typeof templateInputSchema>;

/** With `version`, an edit is refused if someone else saved since that one was read. */
export const templateEditSchema = z.extend(templateInputSchema, { version: z.optional(z.int()) });
export type TemplateEdit = z.infer<typeof templateEditSchema>;

export const templateSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  type: documentTypeSchema,
  version: z.number(),
  fileName: z.string(),
  pageCount: z.number(),
  /** The name of each role. */
  roles: z.array(z.string()),
  documentCount: z.number(),
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type TemplateSummary = z.infer<typeof templateSummarySchema>;

/** Boxes are as they were given, in the units of `pagesInfo`. `pages` is in points. */
export const templateSchema = z.object({
  ...templateInputSchema.shape,
  ...templateSummarySchema.shape,
  // An answer's schema may not transform, so these repeat the input's.
  documentFields: z.array(
    z.object({
      key: z.string(),
      label: z.optional(z.string()),
      type: z.optional(fieldTypeSchema),
      value: z.optional(z.string()),
      optional: z.optional(z.boolean()),
      place: z.optional(boxSchema),
    }),
  ),
  pages: z.array(z.object({ width: z.number(), height: z.number() })),
});
export type Template = z.infer<typeof templateSchema>;

const sendingShape = {
  ...rulesShape,
  ...referencesShape,
  templateId: lineSchema(64),
  /** Refuses the call if the template is no longer this version. */
  templateVersion: z.optional(z.int()),
  /** A blank value counts as absent. */
  documentFields: z._default(
    z
      .array(
        z.object({
          key: lineSchema(80),
          value: z.optional(z.union([z.string().check(z.trim(), z.length(0)), fieldValueSchema])),
        }),
      )
      .check(z.maxLength(400)),
    [],
  ),
};

/** A person takes the role of their `index` or, with none, of their position in the list. */
export const templateSendingSchema = z.object({
  ...sendingShape,
  signers: z._default(
    z
      .array(
        z.extend(personSchema, {
          index: z.optional(signerIndexSchema),
          kinds: seatShape.kinds,
        }),
      )
      .check(z.maxLength(LIMITS.signers)),
    [],
  ),
});
export type TemplateSending = z.infer<typeof templateSendingSchema>;
export type TemplateSendingRequest = z.input<typeof templateSendingSchema>;

/** The body of `template/by/user`. `name` is the document's, and `signerName` the person's. */
export const sendingToUserSchema = z.object({
  ...personSchema.shape,
  ...sendingShape,
  signerName: personSchema.shape.name,
});
export type SendingToUser = z.infer<typeof sendingToUserSchema>;
