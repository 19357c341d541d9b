import {
  contractsApi,
  errorMessage,
  saveFile,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { showAlert } from '@rubrica/shared/ui';
import { pdfFileName } from '../../../lib/pdf-file-name';
import { documentUrl } from './use-details';

export type Version = 'original' | 'current';

async function fetchFile(id: string, version: Version, signal?: AbortSignal): Promise<Blob> {
  const url = documentUrl(id, version === 'original' ? 'file' : 'filled/file');
  return (await contractsApi.getFile(url, { signal })).blob;
}

function fileNameOf({ name, fileName, status }: DocumentDetails, version: Version): string {
  if (version === 'original') return pdfFileName(fileName);
  return pdfFileName(name, status === 'completed' ? ' (firmado)' : ' (parcial)');
}

export function useDownload(
  document: DocumentDetails,
  version: Version,
): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: async () =>
      saveFile(await fetchFile(document.id, version), fileNameOf(document, version)),
    onError: (error) => showAlert('error', errorMessage(error)),
  });
}

/** The newest revision, fetched again when someone signs. */
export function useCurrentFile({ id, currentSha256 }: DocumentDetails): UseQueryResult<Blob> {
  return useQuery({
    queryKey: ['signature', 'file', id, currentSha256],
    queryFn: ({ signal }) => fetchFile(id, 'current', signal),
    staleTime: Infinity,
    gcTime: 0,
  });
}
