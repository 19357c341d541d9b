import {
  contractsApi,
  useMutation,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { Page, WebhookDelivery, WebhookQuery } from '@rubrica/shared/contracts';
import { usePage } from '@rubrica/shared/lists';
import { useState } from 'react';
import { WEBHOOK } from './use-webhook';

export const DELIVERIES = `${WEBHOOK}/deliveries`;
const BUSY_POLL_MS = 2000;
const IDLE_POLL_MS = 15_000;

export function useDeliveries(query: WebhookQuery): UseQueryResult<Page<WebhookDelivery>> {
  const [refetchInterval, setPace] = useState(IDLE_POLL_MS);
  const result = usePage<WebhookDelivery>(DELIVERIES, query, { refetchInterval });
  const isBusy = result.data?.items.some(
    ({ state }) => state === 'pending' || state === 'retrying',
  );
  const pace = isBusy ? BUSY_POLL_MS : IDLE_POLL_MS;
  if (pace !== refetchInterval) setPace(pace);
  return result;
}

/** Follows one delivery by its id, since a change of state can take it off the log's page. */
export function useDelivery(known: WebhookDelivery): WebhookDelivery {
  const { data } = useDeliveries({ page: 1, take: 1, search: known.id });
  return data?.items[0] ?? known;
}

function useSending<Answer>(path: string): UseMutationResult<Answer, Error, void> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => contractsApi.post<Answer>(path),
    onSettled: () => client.invalidateQueries({ queryKey: ['list', DELIVERIES] }),
  });
}

export function useTestEvent(): UseMutationResult<WebhookDelivery, Error, void> {
  return useSending(`${WEBHOOK}/test`);
}

export function useReplay(id: string): UseMutationResult<WebhookDelivery, Error, void> {
  return useSending(`${DELIVERIES}/${id}/replay`);
}

export function useReplayFailed(): UseMutationResult<{ queued: number }, Error, void> {
  return useSending(`${DELIVERIES}/replay-failed`);
}
