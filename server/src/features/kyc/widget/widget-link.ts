import { KYC_RULES, WIDGET_PATH } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { HOUR } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { companies } from '../../accounts';
import { reports, type ReportRow } from '../tables';

export interface WidgetLink {
  id: string;
  token: string;
  widgetUrl: string;
}

export const TOKEN_LIFE = KYC_RULES.tokenHours * HOUR;

export function widgetUrlOf({ config }: Platform, query: Record<string, string>): string {
  return `${config.publicUrl}${WIDGET_PATH}?${new URLSearchParams(query).toString()}`;
}

export async function issueLink(
  platform: Platform,
  { id, linkKey }: Pick<ReportRow, 'id' | 'linkKey'>,
  life = TOKEN_LIFE,
): Promise<WidgetLink> {
  const token = await platform.tokens.issue('widget', { id, ref: linkKey }, life);
  return { id, token, widgetUrl: widgetUrlOf(platform, { report: id, token }) };
}

/** The origins that may frame a report's widget. Empty means any. */
export async function embeddersOf({ db, config }: Platform, reportId: string): Promise<string[]> {
  const [company] = await db
    .select({ origin: companies.origin })
    .from(reports)
    .innerJoin(companies, eq(companies.id, reports.companyId))
    .where(eq(reports.id, reportId));
  return company?.origin ?? [new URL(config.publicUrl).origin];
}
