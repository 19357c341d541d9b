import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/database/database';
import { AppError } from '../../platform/errors';
import { captures, reports, type CaptureRow, type Findings, type ReportRow } from './tables';

/** A report is only ever reached through its company. */
export interface ReportScope {
  companyId: string;
  reportId: string;
  /** Set when acting through a widget token, which the company may end at any moment. */
  linkKey?: string;
}

export interface Loaded {
  report: ReportRow;
  /** Oldest first. */
  captures: CaptureRow[];
}

export interface LoadOptions {
  lock?: boolean;
  /** A hidden report is there only for the evidence of its signatures, and to be erased. */
  evenHidden?: boolean;
}

export function isReport({ companyId, reportId }: ReportScope): SQL | undefined {
  return and(eq(reports.id, reportId), eq(reports.companyId, companyId));
}

export async function loadReport(
  db: Db,
  scope: ReportScope,
  { lock, evenHidden }: LoadOptions = {},
): Promise<Loaded> {
  const query = db
    .select()
    .from(reports)
    .where(and(isReport(scope), evenHidden ? undefined : isNull(reports.hiddenAt)));
  const [report] = await (lock ? query.for('update') : query);
  if (scope.linkKey !== undefined && scope.linkKey !== report?.linkKey) {
    throw new AppError('widget_invalid');
  }
  if (!report) throw new AppError('report_not_found');

  const rows = await db
    .select()
    .from(captures)
    .where(eq(captures.reportId, report.id))
    .orderBy(captures.sequence);
  return { report, captures: rows };
}

export type CaptureOf<Step extends Findings['step']> = CaptureRow & {
  findings: Extract<Findings, { step: Step }>;
};

/** The captures of a step that still count, oldest first. Only selfies and sides are several. */
export function currentOf<Step extends Findings['step']>(
  loaded: Pick<Loaded, 'captures'>,
  step: Step,
): CaptureOf<Step>[] {
  return loaded.captures.filter(
    (capture): capture is CaptureOf<Step> =>
      capture.findings.step === step && !capture.isSuperseded,
  );
}
