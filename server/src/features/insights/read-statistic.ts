import { STATISTIC_RULES, type Statistic, type StatisticQuery } from '@rubrica/shared/contracts';
import { addDays, countDays, dayIn, periodOf } from '../../platform/calendar';
import { AppError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { findCompany, type CompanyCaller } from '../accounts';
import { countVerifications } from '../kyc';
import { countDocuments } from './count-documents';
import { readAttention } from './read-attention';
import { readChecklist } from './read-checklist';
import { sightOf } from './sight';

function daysOf(query: StatisticQuery, today: string): Required<StatisticQuery> {
  const { to = today, from = addDays(to, 1 - STATISTIC_RULES.usualDays) } = query;
  if (from > to)
    throw new AppError('invalid_input', 'from: El periodo empieza después de su final');
  if (countDays(from, to) > STATISTIC_RULES.mostDays) {
    throw new AppError('invalid_input', 'from: El periodo abarca dos años como máximo');
  }
  return { from, to };
}

export async function readStatistic(
  platform: Platform,
  caller: CompanyCaller,
  query: StatisticQuery,
): Promise<Statistic> {
  const { db, clock } = platform;
  const { id, timeZone } = await findCompany(platform, caller.companyId);
  const { from, to } = daysOf(query, dayIn(timeZone)(clock()));
  const period = periodOf(from, to, timeZone);
  const sight = sightOf(caller);
  return {
    from,
    to,
    timeZone,
    documents: sight.documents ? await countDocuments(db, id, period) : null,
    verifications: sight.reports ? await countVerifications(db, id, period) : null,
    attention: await readAttention(platform, caller),
    checklist: await readChecklist(platform, caller),
  };
}
