import { useRef } from 'react';
import {
  contractsApi,
  errorMessage,
  isApiError,
  useMutation,
  useQueryClient,
  type UseMutationResult,
} from '@rubrica/shared/api';
import { useIdempotencyKey } from '@rubrica/shared/sending';
import { showAlert } from '@rubrica/shared/ui';
import { API, apiPath } from '../paths';

type Action = UseMutationResult<unknown, Error, void>;

function useAction(act: () => Promise<unknown>, done: string): Action {
  const client = useQueryClient();
  return useMutation({
    mutationFn: act,
    onSuccess: () => showAlert('success', done),
    onError: (error) => showAlert('error', errorMessage(error)),
    onSettled: () => client.invalidateQueries({ queryKey: ['list', API] }),
  });
}

export function useDuplicate(id: string): Action {
  const headersFor = useIdempotencyKey();
  const copies = useRef(0);
  return useAction(async () => {
    await contractsApi.post(
      `${apiPath(id)}/duplicate`,
      {},
      { headers: headersFor(id, copies.current) },
    );
    copies.current += 1;
  }, 'Template duplicado');
}

export function useDelete(id: string): Action {
  return useAction(async () => {
    try {
      await contractsApi.delete(apiPath(id));
    } catch (error) {
      if (!isApiError(error, 'template_not_found')) throw error;
    }
  }, 'Template eliminado');
}
