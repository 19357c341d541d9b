import { useState } from 'react';
import { useSearchParams } from '@rubrica/shared/ui';
import { readListQuery, writeListQuery, type FilterRules, type ListQuery } from './list-query';

export interface ListState<Rules extends FilterRules = Record<never, never>> {
  query: ListQuery<Rules>;
  /** Whether an empty page may be the doing of the search, a filter or the page number. */
  isNarrowed: boolean;
  change: (change: Partial<ListQuery<Rules>>) => void;
  clear: () => void;
}

type SetParams = (params: URLSearchParams, options: { replace: boolean }) => void;

function listState<Rules extends FilterRules>(
  [params, setParams]: [URLSearchParams, SetParams],
  rules: Rules,
): ListState<Rules> {
  const query = readListQuery(params, rules);
  const names = ['search', ...Object.keys(rules)];
  const cleared = Object.fromEntries(names.map((name) => [name, undefined]));
  return {
    query,
    isNarrowed: query.page > 1 || names.some((name) => query[name] !== undefined),
    // Each pause in typing should not be a stop for the Back button.
    change: (change) => setParams(writeListQuery(params, change), { replace: 'search' in change }),
    clear: () => setParams(writeListQuery(params, cleared), { replace: false }),
  };
}

/** Keeps a list's page, search and filters in the URL, beside whatever else is there. */
export function useListQuery<Rules extends FilterRules>(rules: Rules): ListState<Rules> {
  return listState(useSearchParams(), rules);
}

/** The same for a list in a dialog, which leaves the URL alone. */
export function useLocalListQuery<Rules extends FilterRules>(rules: Rules): ListState<Rules> {
  return listState(
    useState(() => new URLSearchParams()),
    rules,
  );
}
