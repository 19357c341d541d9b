import type {
  IdFields,
  IdType,
  PhotoAdvice,
  Pose,
  Report,
  ReportCheck,
  ReportImage,
  ReportProgress,
  ReportStanding,
  Side,
  Step,
  Validity,
} from '@rubrica/shared/contracts';
import { sql } from 'drizzle-orm';
import {
  bigserial,
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
} from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/database';
import type { Liveness, Mrz, SideReading, SidesComparison } from '../../vision';
import { companies } from '../accounts';

export type Channel = 'email' | 'phone';

/** The person confirmed a code that went to this address. */
export interface Proof {
  address: string;
  /** `signing` is the code that opened a document. */
  where: 'widget' | 'signing';
  /** False when the channel was not set up, and the code was only saved on the server. */
  wasSent: boolean;
}

/** Who a document says that its signer is. */
export interface Demand {
  curp: string | null;
  rfc: string | null;
}

/** What a report asks beyond the usual, when it is part of an application. */
export interface Terms {
  /** Its person is reached through the application, whose later steps the widget lacks. */
  isApplication?: true;
  /** The proof of address must be a PDF, and no older than this. */
  proofMonths?: number;
  /** A further paragraph of the privacy notice. */
  notice?: string;
}

/** What a widget token has used up, and what it is in the middle of. A new capture resets it. */
export interface Flow {
  spent: Partial<Record<Step | 'cardChecks' | 'faceChecks' | 'texts', number>>;
  challenge?: { nonce: string; poses: Pose[]; expiresAt: string };
  handOver?: { expiresAt: string; tokenExpiresAt: string; isOpened?: true };
  request?: { message: string | null };
  ranOutOfTries?: true;
  /** It ended with a step undone, for that reason or because the company ended it. */
  wasCutShort?: true;
}

/** Stored, so that a finished report reads the same under a later release's rules. */
export type Verdict = Pick<Report, 'document' | 'face'> & { checks: ReportCheck[] };

export const reports = pgTable(
  'reports',
  {
    id: text().primaryKey(),
    companyId: text()
      .notNull()
      .references(() => companies.id),
    /** In every widget token of this report. Replacing it ends them. */
    linkKey: text().notNull(),
    steps: jsonb().$type<Step[]>().notNull(),
    /** A signer started it, so its news reaches them through their document while that is open. */
    isForSigning: boolean().notNull(),
    demand: jsonb().$type<Demand>(),
    terms: jsonb().$type<Terms>().notNull().default({}),
    /** False while a stranger who opened a public link has sent no capture. */
    isCounted: boolean().notNull().default(true),
    externalId: text(),
    numeroSolicitud: text(),
    redirectUrl: text(),
    email: text(),
    phone: text(),
    proofs: jsonb().$type<Partial<Record<Channel, Proof>>>().notNull(),
    consent: jsonb().$type<NonNullable<Report['consent']>>(),
    confirmedAddress: text(),
    flow: jsonb().$type<Flow>().notNull(),
    handOverSha256: text().unique(),
    progress: text().$type<ReportProgress>().notNull(),
    validity: text().$type<Validity>().notNull(),
    standing: text().$type<ReportStanding>().notNull(),
    verdict: jsonb().$type<Verdict>().notNull(),
    review: jsonb().$type<NonNullable<Report['review']>>(),
    /** The PDF report, and a hash of all that it was made from. */
    pdf: jsonb().$type<{ file: string; sha256: string; basis: string }>(),
    searchText: text().notNull(),
    createdAt: instant().notNull(),
    completedAt: instant(),
    invalidatedAt: instant(),
    /** When it last stood behind a signature. */
    signedAt: instant(),
    /** When it was to be erased, and had to be kept for a signature. */
    hiddenAt: instant(),
  },
  (table) => [
    index().on(table.companyId, table.createdAt),
    index().on(table.companyId, table.standing, table.createdAt),
    // Lists and the dashboard count from this one alone, without reading a row.
    index('reports_shown_index')
      .on(table.companyId, table.createdAt, table.standing)
      .where(sql`${table.hiddenAt} is null`),
  ],
);
export type ReportRow = typeof reports.$inferSelect;

export type StoredImage = ReportImage & { file: string };

export type Findings =
  /** One side that waits for the other. It is no part of the report until then. */
  | { step: 'side'; document: IdType; side: Side; reading: SideReading; advice: PhotoAdvice | null }
  | {
      step: 'id';
      document: IdType;
      mrz: Mrz | null;
      fields: IdFields;
      comparison: SidesComparison;
      checkDigitValid: boolean;
      /** On the day of the capture. Null when the date was not read. */
      isExpired: boolean | null;
      disagrees: boolean;
      isOneDocument: boolean;
    }
  | { step: 'liveness'; liveness: Liveness | null }
  | {
      step: 'address';
      address: string | null;
      hasText: boolean;
      namesHolder: boolean | null;
      /** Only where the report asks for a recent one. Null when it could not be read. */
      date?: string | null;
    };

export const captures = pgTable(
  'report_captures',
  {
    id: text().primaryKey(),
    reportId: text()
      .notNull()
      .references(() => reports.id, { onDelete: 'cascade' }),
    sequence: bigserial({ mode: 'number' }),
    findings: jsonb().$type<Findings>().notNull(),
    images: jsonb().$type<StoredImage[]>().notNull(),
    /** Of the portrait or the selfie. */
    encryptedEmbedding: text(),
    /** From a selfie to the newest portrait. */
    distance: doublePrecision(),
    isByCompany: boolean().notNull(),
    /** A later one took its place, or a reviewer asked for another. */
    isSuperseded: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.reportId)],
);
export type CaptureRow = typeof captures.$inferSelect;

export const reportCodes = pgTable(
  'report_codes',
  {
    id: text().primaryKey(),
    reportId: text()
      .notNull()
      .references(() => reports.id, { onDelete: 'cascade' }),
    channel: text().$type<Channel>().notNull(),
    address: text().notNull(),
    wasSent: boolean().notNull(),
    mac: text().notNull(),
    tries: integer().notNull(),
    createdAt: instant().notNull(),
    usedAt: instant(),
  },
  (table) => [index().on(table.reportId, table.createdAt)],
);
export type CodeRow = typeof reportCodes.$inferSelect;

/** They hold nothing that was read or typed, and outlive an erased report. */
export const reportEvents = pgTable(
  'report_events',
  {
    sequence: bigserial({ mode: 'number' }).primaryKey(),
    reportId: text().notNull(),
    companyId: text().notNull(),
    type: text().notNull(),
    /** A step or an image's kind. */
    detail: text(),
    actor: text(),
    ip: text(),
    time: instant().notNull(),
  },
  (table) => [index().on(table.reportId)],
);

export const kycSettings = pgTable('kyc_settings', {
  companyId: text()
    .primaryKey()
    .references(() => companies.id),
  privacyNoticeUrl: text(),
  retentionYears: integer().notNull(),
});
