import { STANDING_WORDS } from '@rubrica/shared/contracts';
import { ANY_DAY, type ListQuery } from '@rubrica/shared/lists';
import { RESULT_WORDS } from '../../lib/result-words';

export const FILTERS = {
  standing: STANDING_WORDS,
  validity: RESULT_WORDS,
  from: ANY_DAY,
  to: ANY_DAY,
};

type Query = ListQuery<typeof FILTERS>;

/** An unfinished report is REJECTED in the API, and is no result that anyone looks for. */
export function paramsOf(
  query: Query,
  timeZone: string | undefined,
): Query & Record<string, string | number | undefined> {
  return { ...query, timeZone, progress: query.validity && 'completed' };
}
