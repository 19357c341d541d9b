import { contractsApi, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { ProceedingSummary } from '@rubrica/shared/contracts';

export const PROCEEDINGS = 'advanced-signature/proceeding/company';

/** Asks nothing while the id is empty. */
export function useProceeding(id: string): UseQueryResult<ProceedingSummary> {
  return useQuery({
    queryKey: ['sending', 'proceeding', id],
    queryFn: ({ signal }) =>
      contractsApi.get<ProceedingSummary>(`${PROCEEDINGS}/details/${encodeURIComponent(id)}`, {
        signal,
      }),
    enabled: id !== '',
  });
}
