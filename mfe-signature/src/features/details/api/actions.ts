import {
  contractsApi,
  toFormData,
  useMutation,
  useQueryClient,
  type UseMutationResult,
} from '@rubrica/shared/api';
import type { CorrectionInput, PersonInput, ReasonInput } from '@rubrica/shared/contracts';
import { useIdempotencyKey } from '@rubrica/shared/sending';
import { checkTokenFile } from '../../../lib/token-file';
import { detailsKey, documentUrl } from './use-details';

type Action<Input, Answer = unknown> = UseMutationResult<Answer, Error, Input>;

/** A refusal also means that the page was behind, so both outcomes load the document again. */
function useAction<Input, Answer>(
  id: string,
  mutationFn: (input: Input) => Promise<Answer>,
): Action<Input, Answer> {
  const queries = useQueryClient();
  const onSettled = (): void => void queries.invalidateQueries({ queryKey: detailsKey(id) });
  return useMutation({ mutationFn, onSettled });
}

/** Without a signer, it invites everyone whose turn it is. */
export function useResend(id: string, signerId?: string): Action<void, { invited: number }> {
  const target = signerId ? `${id}/${signerId}` : `all-pending/${id}`;
  return useAction(id, () => contractsApi.post(`advanced-signature/invite/renotify/${target}`));
}

export function useCancel(id: string): Action<ReasonInput> {
  return useAction(id, (input) => contractsApi.post(documentUrl(id, 'cancel'), input));
}

export function useAddSigner(id: string): Action<PersonInput> {
  const headersFor = useIdempotencyKey();
  return useAction(id, (input) =>
    contractsApi.post(`advanced-signature/signer/add/${id}`, input, {
      headers: headersFor(JSON.stringify(input)),
    }),
  );
}

export function useCorrectSigner(id: string, signerId: string): Action<CorrectionInput> {
  return useAction(id, (input) =>
    contractsApi.post(`advanced-signature/signer/correct/${id}/${signerId}`, input),
  );
}

export function useRequestConstancia(id: string): Action<void> {
  return useAction(id, () => contractsApi.post(documentUrl(id, 'nom151')));
}

export function useUploadConstancia(id: string): Action<File> {
  return useAction(id, async (tsrFile) => {
    await checkTokenFile(tsrFile);
    return contractsApi.put(documentUrl(id, 'nom151'), toFormData({ tsrFile }));
  });
}

export function useCloseRegistration(id: string): Action<void> {
  return useAction(id, () => contractsApi.post(`advanced-signature/signer/close/${id}`));
}
