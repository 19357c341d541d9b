import {
  contractsApi,
  queryClient,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { Bulk } from '@rubrica/shared/contracts';

export const BULKS = 'advanced-signature/bulk';
const POLL_MS = 1500;

const keyOf = (id: string): string[] => ['bulk', id];
export const rowsRoute = (id: string): string => `${BULKS}/${id}/rows`;

export function useBulk(id: string): UseQueryResult<Bulk> {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: ({ signal }) =>
      contractsApi.get<Bulk>(`${BULKS}/${encodeURIComponent(id)}`, { signal }),
    refetchInterval: ({ state }) => state.data?.status === 'sending' && POLL_MS,
  });
}

export function refreshRows(id: string, { cancelRefetch = true } = {}): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['list', rowsRoute(id)] }, { cancelRefetch });
}

export function refreshBulk(id: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: keyOf(id) });
}

/** Shows what a change answered. A read that was already on its way would be older. */
export async function keepBulk(bulk: Bulk): Promise<void> {
  await queryClient.cancelQueries({ queryKey: keyOf(bulk.id) });
  queryClient.setQueryData(keyOf(bulk.id), bulk);
  await refreshRows(bulk.id);
}

/** Stops a send, or takes up a stopped one. */
export function useBulkSwitch(id: string): UseMutationResult<Bulk, Error, 'stop' | 'start'> {
  return useMutation({
    mutationFn: (action) => contractsApi.post<Bulk>(`${BULKS}/${id}/${action}`, {}),
    onSuccess: keepBulk,
  });
}

export function useDiscard({ id, status }: Bulk): UseMutationResult<unknown, Error, void> {
  return useMutation({ mutationFn: () => contractsApi.delete(`${BULKS}/${id}?status=${status}`) });
}
