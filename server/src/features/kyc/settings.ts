import { KYC_RULES, type KycSettings } from '@rubrica/shared/contracts';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from '../../platform/database/database';
import type { Platform } from '../../platform/platform';
import { retentionQueue } from './queues';
import { kycSettings, reports, type ReportRow } from './tables';

export async function readSettings(db: Db, companyId: string): Promise<KycSettings> {
  const [stored] = await db.select().from(kycSettings).where(eq(kycSettings.companyId, companyId));
  return stored ?? { privacyNoticeUrl: null, retentionYears: KYC_RULES.retentionYears };
}

/** Null for a report that stands behind no signature. */
export async function retainedUntil(db: Db, report: ReportRow): Promise<Date | null> {
  if (!report.signedAt) return null;
  const { retentionYears } = await readSettings(db, report.companyId);
  const end = new Date(report.signedAt);
  end.setUTCFullYear(end.getUTCFullYear() + retentionYears);
  return end;
}

export function saveSettings(
  { db, jobs }: Platform,
  companyId: string,
  settings: KycSettings,
): Promise<void> {
  return db.transaction(async (tx) => {
    const before = await readSettings(tx, companyId);
    await tx
      .insert(kycSettings)
      .values({ companyId, ...settings })
      .onConflictDoUpdate({ target: kycSettings.companyId, set: settings });
    if (settings.retentionYears >= before.retentionYears) return;

    // Each hidden report's job was set for the old date.
    const hidden = await tx
      .select({ reportId: reports.id })
      .from(reports)
      .where(and(eq(reports.companyId, companyId), isNotNull(reports.hiddenAt)));
    for (const { reportId } of hidden)
      await jobs.enqueue(tx, retentionQueue, { companyId, reportId });
  });
}
