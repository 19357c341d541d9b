import * as z from 'zod/mini';
import { fieldValuesSchema } from './customizing';
import { documentSummarySchema } from './documents';
import { lineOrNumberSchema, lineSchema, longListQuerySchema } from './primitives';
import { reportStandingSchema } from './reports';

/**
 * `open` while any document is. Then `completed` if every one that was not cancelled is, and
 * `incomplete` if one was declined or expired, or all were cancelled.
 */
export const proceedingStatusSchema = z.enum(['empty', 'open', 'completed', 'incomplete']);
export type ProceedingStatus = z.infer<typeof proceedingStatusSchema>;

export const proceedingInputSchema = z.object({
  name: z.optional(lineSchema(200)),
  numeroSolicitud: z.optional(lineOrNumberSchema(200)),
});
export type ProceedingInput = z.infer<typeof proceedingInputSchema>;

/** What it leaves out stays. An empty number removes it, since the API reads null as absent. */
export const proceedingEditSchema = z.extend(proceedingInputSchema, {
  numeroSolicitud: z.optional(z.union([lineOrNumberSchema(200), z.literal('')])),
});

/** `search` also looks in its documents' names and signers. */
export const proceedingQuerySchema = z.extend(longListQuerySchema, {
  status: z.optional(proceedingStatusSchema),
});
export type ProceedingQuery = z.infer<typeof proceedingQuerySchema>;

export const proceedingSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  numeroSolicitud: z.nullable(z.string()),
  /** In centavos, when the case came from the chatbot. */
  requestedAmount: z.nullable(z.number()),
  fields: fieldValuesSchema,
  status: proceedingStatusSchema,
  documentCount: z.number(),
  completedCount: z.number(),
  createdAt: z.string(),
  completedAt: z.nullable(z.string()),
});
export type ProceedingSummary = z.infer<typeof proceedingSummarySchema>;

export const timelineEntrySchema = z.object({
  time: z.string(),
  /** An audit event's type, `proceeding_created`, `attached` or `proceeding_completed`. */
  type: z.string(),
  documentId: z.nullable(z.string()),
  /** In Spanish. */
  sentence: z.string(),
  notes: z.array(z.string()),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

export const proceedingDetailsSchema = z.extend(proceedingSummarySchema, {
  /** Both oldest first. */
  documents: z.array(documentSummarySchema),
  timeline: z.array(timelineEntrySchema),
  /** The identity reports of its applicant and its signers. One serves all of a person's documents here. */
  reports: z.array(
    z.object({ id: z.string(), person: z.string(), standing: reportStandingSchema }),
  ),
});
export type ProceedingDetails = z.infer<typeof proceedingDetailsSchema>;
