import * as z from 'zod/mini';
import { colorSchema, lineSchema } from './primitives';

export const stepSchema = z.enum(['email', 'phone', 'liveness', 'address', 'id']);
export type Step = z.infer<typeof stepSchema>;

export const roleSchema = z.enum(['admin', 'sender', 'reviewer']);
export type Role = z.infer<typeof roleSchema>;

/** Callers send a list, or one string with commas. Empty means any. */
const listSchema = z.union([z.string(), z.array(z.string()).check(z.maxLength(100))]);

const colorsInput = {
  primary_color: z.optional(colorSchema),
  secondary_color: z.optional(colorSchema),
};

/** What it leaves out stays. */
export const themeInputSchema = z.object({
  ...colorsInput,
  widget: z.optional(z.object({ ...colorsInput, dark_mode: z.optional(z.boolean()) })),
});
export type ThemeInput = z.infer<typeof themeInputSchema>;

export const companyProfileSchema = z.object({
  name: lineSchema(150, 'Escribe el nombre de tu empresa'),
});
export type CompanyProfileInput = z.infer<typeof companyProfileSchema>;

export const createCompanySchema = z.extend(companyProfileSchema, {
  ip: z.optional(listSchema),
  origin: z.optional(listSchema),
  steps: z.optional(z.array(stepSchema)),
  settings: z.optional(themeInputSchema),
});
export type CreateCompanyInput = z.infer<typeof createCompanySchema>;

export const companyKeysSchema = z.object({ public_key: z.string(), secret_key: z.string() });
export type CompanyKeys = z.infer<typeof companyKeysSchema>;

/** For so many hours the old pair keeps working, so that software can move over with no gap. */
export const rotateKeysSchema = z.object({
  graceHours: z._default(z.int().check(z.gte(0), z.lte(72)), 0),
});

export const ipListSchema = z.object({ ip: listSchema });
export const originListSchema = z.object({ origin: listSchema });

export const stepsInputSchema = z.object({ steps: z.array(stepSchema).check(z.minLength(1)) });

const colors = { primary_color: z.string(), secondary_color: z.string() };

export const companySettingsSchema = z.object({
  ...colors,
  widget: z.object({ ...colors, dark_mode: z.boolean() }),
});
export type CompanySettings = z.infer<typeof companySettingsSchema>;

export const companySchema = z.object({
  id: z.string(),
  name: z.string(),
  email_owner: z.string(),
  ip: z.array(z.string()),
  origin: z.array(z.string()),
  steps: z.array(stepSchema),
  settings: companySettingsSchema,
  /** Only for an admin. */
  keys: z.optional(companyKeysSchema),
  /** While the pair before the last rotation still works. */
  oldKeysWorkUntil: z.nullable(z.string()),
  role: roleSchema,
  /** Changes with the image. */
  logoUrl: z.nullable(z.string()),
  hasLetterhead: z.boolean(),
  createdAt: z.string(),
});
export type Company = z.infer<typeof companySchema>;

/** What a signer sees of a company. */
export const brandingSchema = z.object({
  id: z.string(),
  name: z.string(),
  logoUrl: z.nullable(z.string()),
  ...colors,
});
export type Branding = z.infer<typeof brandingSchema>;
