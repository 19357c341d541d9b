import * as z from 'zod/mini';
import { auditTrailSchema } from './audit';
import { fieldValuesSchema } from './customizing';
import {
  boxSchema,
  channelSchema,
  documentTypeSchema,
  fieldTypeSchema,
  signerKindSchema,
} from './document-input';
import { provenFielSchema } from './fiel';
import { kycStateSchema } from './identity';
import { daySchema, exportQueryShape, longListQuerySchema } from './primitives';
import { normalizeLine } from './text';
import { constanciaSchema, nom151StateSchema } from './timestamps';

export const documentStatusSchema = z.enum([
  'open',
  'sealing',
  'completed',
  'declined',
  'cancelled',
  'expired',
]);
export type DocumentStatus = z.infer<typeof documentStatusSchema>;

/** `unassigned` is a place with no address yet; `waiting` is not their turn yet. */
export const signerStatusSchema = z.enum([
  'unassigned',
  'waiting',
  'pending',
  'signed',
  'declined',
]);
export type SignerStatus = z.infer<typeof signerStatusSchema>;

/** `saved` means that its channel is not set up: it went to a folder and nothing was sent. */
export const mailStateSchema = z.enum(['none', 'queued', 'sent', 'saved', 'retrying', 'failed']);
export type MailState = z.infer<typeof mailStateSchema>;

const text = z.nullable(z.string());
const time = z.nullable(z.string());

export const invitedSignerSchema = z.object({
  id: z.string(),
  index: z.number(),
  email: text,
  phone: text,
  inviteUrl: text,
});
export type InvitedSigner = z.infer<typeof invitedSignerSchema>;

export const createdDocumentSchema = z.object({
  id: z.string(),
  status: documentStatusSchema,
  signers: z.array(invitedSignerSchema),
  /** Keys of `documentFields` that have no place and match no field, so are not in the PDF. */
  unplacedFields: z.array(z.string()),
});
export type CreatedDocument = z.infer<typeof createdDocumentSchema>;

/** What `POST advanced-signature/inspect` learns of an upload, storing nothing. Sizes in points. */
export const inspectionSchema = z.object({
  pages: z.array(z.object({ width: z.number(), height: z.number() })),
  signatures: z.number(),
});
export type Inspection = z.infer<typeof inspectionSchema>;

export const signerProgressSchema = z.object({
  id: z.string(),
  index: z.number(),
  email: text,
  phone: text,
  name: text,
  status: signerStatusSchema,
  signedAt: time,
});
export type SignerProgress = z.infer<typeof signerProgressSchema>;

export const documentProgressSchema = z.object({
  status: documentStatusSchema,
  externalId: text,
  signers: z.array(signerProgressSchema),
});
export type DocumentProgress = z.infer<typeof documentProgressSchema>;

export const documentSummarySchema = z.extend(documentProgressSchema, {
  id: z.string(),
  name: z.string(),
  type: documentTypeSchema,
  numeroSolicitud: text,
  proceedingId: text,
  templateId: text,
  /** A message about it has not reached someone. */
  hasUndelivered: z.boolean(),
  fields: fieldValuesSchema,
  createdAt: z.string(),
  completedAt: time,
  expiresAt: time,
});
export type DocumentSummary = z.infer<typeof documentSummarySchema>;

export const EXPIRING_DAYS = 3;

/** `stuck` is a document whose sealing or constancia has failed, and is being tried again. */
export const attentionSchema = z.enum(['expiring', 'undelivered', 'stuck']);
export type Attention = z.infer<typeof attentionSchema>;

/** `search` looks in the name, the references, and the signers' names and addresses. */
export const documentQuerySchema = z.extend(longListQuerySchema, {
  ...exportQueryShape,
  /** Whole days in `timeZone`, of the moment that `dated` names. */
  from: z.optional(daySchema),
  to: z.optional(daySchema),
  dated: z.optional(z.enum(['sent', 'signed', 'completed'])),
  /** It has a signature of this kind. */
  kind: z.optional(signerKindSchema),
  attention: z.optional(attentionSchema),
  status: z.optional(documentStatusSchema),
  templateId: z.optional(z.string()),
  proceedingId: z.optional(z.string()),
});
export type DocumentQuery = z.infer<typeof documentQuerySchema>;

/** `printFieldValue` gives the value as the PDF shows it. */
const valueShape = { key: z.string(), label: text, type: fieldTypeSchema, value: z.string() };

export const signerDetailsSchema = z.extend(signerProgressSchema, {
  channel: channelSchema,
  rfc: text,
  curp: text,
  capacity: text,
  kinds: z.array(signerKindSchema),
  /** In points. The first is the signature itself, and the rest repeat its mark. */
  places: z.array(boxSchema),
  inviteUrl: text,
  inviteMail: mailStateSchema,
  invitedAt: time,
  viewedAt: time,
  /** How many automatic reminders they have had. */
  reminders: z.number(),
  declineReason: text,
  /** What they filled in, once they have signed it. */
  values: z.array(z.object(valueShape)),
  /** Null when none is asked of them. `reportId` is null while there is no report to open. */
  kyc: z.nullable(z.object({ state: kycStateSchema, reportId: text })),
  signature: z.nullable(
    z.object({
      id: z.string(),
      kind: signerKindSchema,
      servedSha256: z.string(),
      fiel: z.nullable(provenFielSchema),
      wallet: text,
    }),
  ),
});
export type SignerDetails = z.infer<typeof signerDetailsSchema>;

const problemSchema = z.object({ message: z.string(), attempts: z.number() });

export const noticeKindSchema = z.enum([
  'invite',
  'reminder',
  'code',
  'signing_code',
  'completed',
  'declined',
  'cancelled',
  'expired',
  'resume',
]);
export type NoticeKind = z.infer<typeof noticeKindSchema>;

/** A mail or a text message that has not arrived. It leaves the list when a later one is sent. */
export const undeliveredSchema = z.object({
  kind: noticeKindSchema,
  /** Null for the sender's own copy. */
  signerId: text,
  to: z.string(),
  channel: channelSchema,
  state: z.enum(['retrying', 'failed']),
  /** In Spanish. */
  problem: z.string(),
  attempts: z.number(),
  time: z.string(),
});
export type Undelivered = z.infer<typeof undeliveredSchema>;

export const documentDetailsSchema = z.extend(documentSummarySchema, {
  signers: z.array(signerDetailsSchema),
  fileName: z.string(),
  pageCount: z.number(),
  ordered: z.boolean(),
  registrationOpen: z.boolean(),
  sendEmailToUser: z.boolean(),
  requireSigningCode: z.boolean(),
  remindEveryDays: z.number(),
  proceeding: z.nullable(z.object({ id: z.string(), name: z.string() })),
  undelivered: z.array(undeliveredSchema),
  documentFields: z.array(z.object({ ...valueShape, inPdf: z.boolean() })),
  originalSha256: z.string(),
  /** Of the newest revision, which at completion is the final PDF. */
  currentSha256: z.string(),
  nom151: nom151StateSchema,
  constancia: z.nullable(constanciaSchema),
  /** Why a constancia is still pending, or why the provider's token does not count as one. */
  nom151Problem: z.nullable(problemSchema),
  /** Set while completion keeps failing. It is retried until it succeeds. */
  sealingProblem: z.nullable(problemSchema),
  audit: auditTrailSchema,
});
export type DocumentDetails = z.infer<typeof documentDetailsSchema>;

export const reasonSchema = z.object({
  reason: z.optional(z.string().check(z.overwrite(normalizeLine), z.maxLength(500))),
});
export type ReasonInput = z.infer<typeof reasonSchema>;
