import {
  contractsApi,
  useMutation,
  useQueryClient,
  type UseMutationResult,
} from '@rubrica/shared/api';
import type { ProceedingDetails, ProceedingInput } from '@rubrica/shared/contracts';
import { useIdempotencyKey } from '@rubrica/shared/sending';

export const PROCEEDING_API = 'advanced-signature/proceeding';
export const PROCEEDING_LIST = `${PROCEEDING_API}/company/list`;

export interface Filing {
  proceedingId: string;
  documentId: string;
}

export type ProceedingAction<Input> = UseMutationResult<ProceedingDetails, Error, Input>;

/** It stays pending until every proceeding, document and list on the screen is fresh again. */
function useChange<Input>(
  mutationFn: (input: Input) => Promise<ProceedingDetails>,
): ProceedingAction<Input> {
  const queries = useQueryClient();
  const keys = [['signature', 'proceeding'], ['signature', 'details'], ['list']];
  return useMutation({
    mutationFn,
    onSettled: () => Promise.all(keys.map((queryKey) => queries.invalidateQueries({ queryKey }))),
  });
}

/** Without an id, it creates one. */
export function useSaveProceeding(id?: string): ProceedingAction<ProceedingInput> {
  const headersFor = useIdempotencyKey();
  return useChange((input) =>
    id
      ? contractsApi.put(`${PROCEEDING_API}/${id}`, input)
      : contractsApi.post(PROCEEDING_API, input, { headers: headersFor(JSON.stringify(input)) }),
  );
}

export function useAttach(): ProceedingAction<Filing> {
  return useChange(({ proceedingId, documentId }) =>
    contractsApi.post(`${PROCEEDING_API}/${proceedingId}/documents`, { documentId }),
  );
}

export function useDetach(): ProceedingAction<Filing> {
  return useChange(({ proceedingId, documentId }) =>
    contractsApi.delete(`${PROCEEDING_API}/${proceedingId}/documents/${documentId}`),
  );
}
