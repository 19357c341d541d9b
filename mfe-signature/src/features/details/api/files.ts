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
import { fileNameFor, pdfFileName } from '../../../lib/pdf-file-name';
import { documentUrl } from './use-details';

/** `token` is a provider's answer that is not verified as a constancia, and is not named as one. */
const ROUTES = {
  original: 'file',
  current: 'filled/file',
  sheet: 'certificate',
  xml: 'xml/certificate',
  zip: 'evidence',
  constancia: 'nom151',
  token: 'nom151',
};

export type DocumentFile = keyof typeof ROUTES;

async function fetchFile(id: string, file: DocumentFile, signal?: AbortSignal): Promise<Blob> {
  return (await contractsApi.getFile(documentUrl(id, ROUTES[file]), { signal })).blob;
}

function fileNameOf({ name, fileName, status }: DocumentDetails, file: DocumentFile): string {
  if (file === 'original') return pdfFileName(fileName);
  const endings = {
    current: status === 'completed' ? ' (firmado).pdf' : ' (parcial).pdf',
    sheet: ' (hoja de evidencia).pdf',
    xml: ' (certificado).xml',
    zip: ' (evidencia).zip',
    constancia: ' (constancia NOM-151).tsr',
    token: ' (sello no verificado).tsr',
  };
  return fileNameFor(name, endings[file]);
}

export function useDownload(
  document: DocumentDetails,
  file: DocumentFile,
): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: async () =>
      saveFile(await fetchFile(document.id, file), fileNameOf(document, file)),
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
