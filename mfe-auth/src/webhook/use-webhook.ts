import {
  contractsApi,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { WebhookConfig } from '@rubrica/shared/contracts';

export const WEBHOOK = 'company/config/signature-webhook';
const CONFIG = ['webhook', 'config'];

export function useWebhook(): UseQueryResult<WebhookConfig> {
  return useQuery({ queryKey: CONFIG, queryFn: () => contractsApi.get<WebhookConfig>(WEBHOOK) });
}

function useConfigChange<Input>(
  mutationFn: (input: Input) => Promise<WebhookConfig>,
): UseMutationResult<WebhookConfig, Error, Input> {
  const client = useQueryClient();
  return useMutation({ mutationFn, onSuccess: (config) => client.setQueryData(CONFIG, config) });
}

export function useSaveAddress(): UseMutationResult<WebhookConfig, Error, string> {
  return useConfigChange((webhook: string) => contractsApi.put(WEBHOOK, { webhook }));
}

export function useTurnOff(): UseMutationResult<WebhookConfig, Error, void> {
  return useConfigChange(() => contractsApi.put(WEBHOOK, { webhook: '' }));
}

export function useRotateSecret(): UseMutationResult<WebhookConfig, Error, void> {
  return useConfigChange(() => contractsApi.post(`${WEBHOOK}/secret/rotate`));
}
