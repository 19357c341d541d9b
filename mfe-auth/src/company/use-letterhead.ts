import {
  ApiError,
  contractsApi,
  errorMessage,
  saveFile,
  toFormData,
  useMutation,
  type UseMutationResult,
} from '@rubrica/shared/api';
import { LIMITS } from '@rubrica/shared/contracts';
import { setCompany, useSession } from '@rubrica/shared/session';
import { showAlert } from '@rubrica/shared/ui';

const ROUTE = 'company/config/letterhead';

export const LETTERHEAD_MEGABYTES = LIMITS.letterheadBytes / 1024 ** 2;

type Action<Input> = UseMutationResult<unknown, Error, Input>;

function settle(hasLetterhead: boolean, message: string): void {
  const { company } = useSession.getState();
  if (company) setCompany({ ...company, hasLetterhead });
  showAlert('success', message);
}

export function useUploadLetterhead(onUploadProgress: (fraction: number) => void): Action<File> {
  return useMutation({
    async mutationFn(file: File) {
      if (file.size > LIMITS.letterheadBytes) {
        throw new ApiError('file_too_large', `El archivo pesa más de ${LETTERHEAD_MEGABYTES} MB`);
      }
      onUploadProgress(0);
      return contractsApi.put(ROUTE, toFormData({ file }), { onUploadProgress });
    },
    onSuccess: () => settle(true, 'Membrete actualizado'),
  });
}

export function useDownloadLetterhead(): Action<void> {
  return useMutation({
    mutationFn: async () => saveFile((await contractsApi.getFile(ROUTE)).blob, 'membrete.pdf'),
    onError: (error) => showAlert('error', errorMessage(error)),
  });
}

export function useRemoveLetterhead(): Action<void> {
  return useMutation({
    mutationFn: () => contractsApi.delete(ROUTE),
    onSuccess: () => settle(false, 'Membrete eliminado'),
  });
}
