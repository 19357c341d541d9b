import type { ReportStanding, VerificationFigures } from '@rubrica/shared/contracts';
import { and, count, sql } from 'drizzle-orm';
import type { Period } from '../../../platform/calendar';
import { isInPeriod, placeInPeriod } from '../../../platform/database/by-day';
import type { Db } from '../../../platform/database/database';
import { reports } from '../tables';
import { isListed } from './list-reports';

// Each counts by the list's own filter, so a figure and the list behind it agree.

export async function hasReports(db: Db, companyId: string): Promise<boolean> {
  const found = await db
    .select({ id: reports.id })
    .from(reports)
    .where(isListed(companyId))
    .limit(1);
  return found.length > 0;
}

export async function countReports(
  db: Db,
  companyId: string,
  standing: ReportStanding,
): Promise<number> {
  return await db.$count(reports, isListed(companyId, standing));
}

export async function countVerifications(
  db: Db,
  companyId: string,
  period: Period,
): Promise<VerificationFigures> {
  const rows = await db
    .select({
      place: placeInPeriod(reports.createdAt, period).as('place'),
      standing: reports.standing,
      total: count(),
    })
    .from(reports)
    .where(and(isListed(companyId), isInPeriod(reports.createdAt, period)))
    .groupBy(sql`place`, reports.standing);

  const days = period.days.map((day) => ({ day, started: 0 }));
  const figures: VerificationFigures = { started: 0, byStanding: {}, days };
  for (const { place, standing, total } of rows) {
    figures.started += total;
    figures.byStanding[standing] = (figures.byStanding[standing] ?? 0) + total;
    const day = days[place - 1];
    if (day) day.started += total;
  }
  return figures;
}
