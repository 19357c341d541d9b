import { contractsApi, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';

/** How soon to ask again, or false when the document has stopped changing. */
export function pollInterval(document: DocumentDetails | undefined): number | false {
  if (document?.status === 'sealing') return document.sealingProblem ? 5000 : 1500;
  if (document?.status === 'completed' && document.nom151 === 'pending') {
    return document.nom151Problem ? 5000 : 1500;
  }
  if (document?.status === 'open') {
    // A mail server's refusal comes within moments, and is worth showing at once.
    return document.signers.some(({ inviteMail }) => inviteMail === 'queued') ? 1500 : 4000;
  }
  return document?.undelivered.some(({ state }) => state === 'retrying') ? 15_000 : false;
}

export function detailsKey(id: string): string[] {
  return ['signature', 'details', id];
}

export function documentUrl(id: string, part: string): string {
  return `advanced-signature/document/${encodeURIComponent(id)}/${part}`;
}

export function useDetails(id: string): UseQueryResult<DocumentDetails> {
  return useQuery({
    queryKey: detailsKey(id),
    queryFn: ({ signal }) =>
      contractsApi.get<DocumentDetails>(documentUrl(id, 'details'), { signal }),
    refetchInterval: ({ state }) => pollInterval(state.data),
  });
}
