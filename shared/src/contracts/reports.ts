import * as z from 'zod/mini';
import { stepSchema } from './company';
import {
  decisionSchema,
  idFieldsSchema,
  idTypeSchema,
  poseSchema,
  validitySchema,
} from './identity';
import {
  daySchema,
  emailSchema,
  exportQueryShape,
  lineOrNumberSchema,
  lineSchema,
  longListQuerySchema,
  phoneSchema,
  searchSchema,
} from './primitives';
import { normalizeLine } from './text';

const text = z.nullable(z.string());

export const reportProgressSchema = z.enum(['in_progress', 'completed']);
export type ReportProgress = z.infer<typeof reportProgressSchema>;

/**
 * What a report reads as, all things counted. `unverified` has no `id` or `liveness` step, and
 * `review` is DANGER with no decision yet.
 */
export const reportStandingSchema = z.enum([
  'in_progress',
  'valid',
  'review',
  'failed',
  'unverified',
  'approved',
  'rejected',
  'invalidated',
]);
export type ReportStanding = z.infer<typeof reportStandingSchema>;

/** The body of `POST services/report`, which may be empty. */
export const newReportSchema = z.object({
  /** The default is the company's. */
  steps: z.optional(z.array(stepSchema).check(z.minLength(1))),
  /** Offered in the widget, where the person still has to prove it. */
  email: z.optional(emailSchema),
  phone: z.optional(phoneSchema),
  /** Sends the link to `email` or, with none, by SMS to `phone`. */
  sendLink: z.optional(z.boolean()),
  externalId: z.optional(lineOrNumberSchema(200)),
  numeroSolicitud: z.optional(lineOrNumberSchema(200)),
  redirectUrl: z.optional(z.url({ protocol: /^https?$/ }).check(z.maxLength(2000))),
});
export type NewReportInput = z.infer<typeof newReportSchema>;

export const startedReportSchema = z.object({
  id: z.string(),
  token: z.string(),
  widgetUrl: z.string(),
  /** Where the link is being sent, if anywhere. */
  sentTo: text,
});
export type StartedReport = z.infer<typeof startedReportSchema>;

export const checkNameSchema = z.enum([
  'consent',
  'email',
  'phone',
  'check_digit',
  'expiry',
  'sides',
  'holder',
  'match',
  'liveness',
  'address',
  'address_date',
]);
export type CheckName = z.infer<typeof checkNameSchema>;

export const reportCheckSchema = z.object({
  name: checkNameSchema,
  result: z.enum(['passed', 'doubtful', 'failed', 'not_run']),
  /** In Spanish. */
  reason: z.string(),
});
export type ReportCheck = z.infer<typeof reportCheckSchema>;

export const reportSummarySchema = z.object({
  id: z.string(),
  validity: validitySchema,
  progress: reportProgressSchema,
  standing: reportStandingSchema,
  steps: z.array(stepSchema),
  document: z.object({
    document_type: z.nullable(idTypeSchema),
    check_digit: z.object({ valid: z.boolean() }),
    fields: idFieldsSchema,
  }),
  face: z.object({
    /** `status` is true in the doubtful band too. `distance` is null when nothing was compared. */
    match: z.object({ status: z.boolean(), distance: z.nullable(z.number()) }),
    liveness: z.object({ status: z.boolean() }),
  }),
  /** Given by the company or typed by the person. The checks say whether each was proved. */
  email: text,
  phone: text,
  externalId: text,
  numeroSolicitud: text,
  review: z.nullable(
    z.object({ decision: decisionSchema, note: text, by: z.string(), time: z.string() }),
  ),
  createdAt: z.string(),
  completedAt: text,
  invalidatedAt: text,
});
export type ReportSummary = z.infer<typeof reportSummarySchema>;

/** `front` and `back` are the cropped card, and `…_photo` the whole picture. */
export const imageKindSchema = z.enum([
  'front',
  'front_photo',
  'back',
  'back_photo',
  'portrait',
  'selfie',
  'turn',
  'address',
]);
export type ImageKind = z.infer<typeof imageKindSchema>;

export const reportImageSchema = z.object({
  id: z.string(),
  kind: imageKindSchema,
  /** The pose that a `turn` was asked for. */
  pose: z.nullable(poseSchema),
  /** A JPEG, except that a proof of address may be a PDF. */
  type: z.string(),
  sha256: z.string(),
});
export type ReportImage = z.infer<typeof reportImageSchema>;

/** `GET services/faces`. `image` is a data URL. */
export const selfieImageSchema = z.extend(reportImageSchema, {
  captureId: z.string(),
  isCurrent: z.boolean(),
  image: z.string(),
});
export type SelfieImage = z.infer<typeof selfieImageSchema>;

/** One submission. All are kept, and the verdict rests on those that are `isCurrent`. */
export const captureSchema = z.object({
  id: z.string(),
  step: z.enum(['id', 'liveness', 'address']),
  isCurrent: z.boolean(),
  /** In Spanish: how this one fared. */
  notes: z.array(z.string()),
  images: z.array(reportImageSchema),
  time: z.string(),
});
export type Capture = z.infer<typeof captureSchema>;

export const reportEventSchema = z.object({
  type: z.string(),
  time: z.string(),
  /** A member's address, `api`, `person`, or null for the platform. */
  actor: text,
  ip: text,
  /** In Spanish. */
  sentence: z.string(),
});
export type ReportEvent = z.infer<typeof reportEventSchema>;

export const reportSchema = z.extend(reportSummarySchema, {
  checks: z.array(reportCheckSchema),
  /** Oldest first. */
  captures: z.array(captureSchema),
  consent: z.nullable(z.object({ text: z.string(), noticeUrl: text, time: z.string() })),
  /** As the person confirmed it, beside their proof of address. */
  confirmedAddress: text,
  /** Set once it stands behind a signature. Until then, erasing only hides it. */
  retainedUntil: text,
  /** Newest first: the last 200. */
  events: z.array(reportEventSchema),
});
export type Report = z.infer<typeof reportSchema>;

const day = z.optional(daySchema);

/** `from` and `to` are whole days in `timeZone`. Invalidated reports show only by their standing. */
export const reportFiltersSchema = z.object({
  ...exportQueryShape,
  search: searchSchema,
  validity: z.optional(validitySchema),
  progress: z.optional(reportProgressSchema),
  standing: z.optional(reportStandingSchema),
  from: day,
  to: day,
});
export type ReportFilters = z.infer<typeof reportFiltersSchema>;

/** Without `page`, the answer is a plain array. */
export const reportQuerySchema = z.extend(reportFiltersSchema, {
  page: z.optional(z.coerce.number().check(z.int(), z.gte(1), z.lte(1_000_000))),
  take: longListQuerySchema.shape.take,
  countUpTo: longListQuerySchema.shape.countUpTo,
});
export type ReportQuery = z.infer<typeof reportQuerySchema>;

const noteSchema = z.optional(z.string().check(z.overwrite(normalizeLine), z.maxLength(1000)));

export const reviewInputSchema = z.object({ decision: decisionSchema, note: noteSchema });
export type ReviewInput = z.infer<typeof reviewInputSchema>;

/** The person reads `message` in the widget. A new card always comes with a new selfie. */
export const recaptureSchema = z.object({
  steps: z.array(z.enum(['id', 'liveness', 'address'])).check(z.minLength(1)),
  message: noteSchema,
});
export type RecaptureInput = z.infer<typeof recaptureSchema>;

/** `hiddenUntil` is set when a signature stands on it, and it is erased only then. */
export const erasedSchema = z.object({ erased: z.boolean(), hiddenUntil: text });
export type Erased = z.infer<typeof erasedSchema>;

export const kycSettingsSchema = z.object({
  /** With none, the widget shows a short notice in the company's name. */
  privacyNoticeUrl: z._default(
    z.nullable(
      z
        .url({ protocol: /^https?$/, error: 'Escribe una dirección como https://tu.mx/privacidad' })
        .check(z.maxLength(2000)),
    ),
    null,
  ),
  retentionYears: z.int('Escribe un número de años').check(z.gte(1), z.lte(30)),
});
export type KycSettings = z.infer<typeof kycSettingsSchema>;

export const useKycSchema = z.object({ kyc: lineSchema(64) });
