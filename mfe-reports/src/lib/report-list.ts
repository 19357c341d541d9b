import { identityApi, type RequestOptions, type UseQueryResult } from '@rubrica/shared/api';
import type { Page, ReportSummary } from '@rubrica/shared/contracts';
import { usePage } from '@rubrica/shared/lists';

export const REPORT_LIST = 'services/reports';

/** The start of the key under which `usePage` keeps every page of it. */
export const REPORT_LIST_KEY = ['list', REPORT_LIST];

const OPTIONS = { api: identityApi, refetchInterval: 15_000 };

export function useReports(params: RequestOptions['params']): UseQueryResult<Page<ReportSummary>> {
  return usePage(REPORT_LIST, params, { ...OPTIONS, isLong: true });
}

/** Its `total` counts the reports that wait for a decision. */
export function useReviewQueue(): UseQueryResult<Page<ReportSummary>> {
  return usePage(REPORT_LIST, { standing: 'review', page: 1, take: 2 }, OPTIONS);
}
