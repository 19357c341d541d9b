import { identityApi, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { Page, ReportEvent } from '@rubrica/shared/contracts';
import { reportKey } from './use-report';

const TAKE = 100;

async function readAll(report: string, signal: AbortSignal): Promise<ReportEvent[]> {
  const events: ReportEvent[] = [];
  for (let page = 1; ; page += 1) {
    const { items } = await identityApi.get<Page<ReportEvent>>('services/report/events', {
      params: { report, page, take: TAKE },
      signal,
    });
    events.push(...items);
    if (items.length < TAKE) return events;
  }
}

export function useAllEvents(id: string, isWanted: boolean): UseQueryResult<ReportEvent[]> {
  return useQuery({
    queryKey: [...reportKey(id), 'events'],
    queryFn: ({ signal }) => readAll(id, signal),
    enabled: isWanted,
  });
}
