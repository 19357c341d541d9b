import {
  contractsApi,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { ProceedingDetails } from '@rubrica/shared/contracts';
import { PROCEEDING_API, PROCEEDING_LIST } from '../../../lib/proceedings/proceeding-api';

const POLL_MS = { open: 4000, settled: 15_000 };

/** It never stops asking, since the company's software can add a document to any proceeding. */
export function useProceeding(id: string): UseQueryResult<ProceedingDetails> {
  const path = `${PROCEEDING_API}/company/details/${encodeURIComponent(id)}`;
  return useQuery({
    queryKey: ['signature', 'proceeding', id],
    queryFn: ({ signal }) => contractsApi.get<ProceedingDetails>(path, { signal }),
    refetchInterval: ({ state }) => POLL_MS[state.data?.status === 'open' ? 'open' : 'settled'],
  });
}

export function useDeleteProceeding(id: string): UseMutationResult<unknown, Error, void> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: () => contractsApi.delete(`${PROCEEDING_API}/${id}`),
    onSuccess: () => queries.removeQueries({ queryKey: ['list', PROCEEDING_LIST] }),
  });
}
