import { contractsApi, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';

/** How soon to ask again, or false when the document has stopped changing. */
export function pollInterval(document: DocumentDetails | undefined): number | false {
  if (document?.status === 'sealing') return document.sealingProblem ? 5000 : 1500;
  if (document?.status === 'completed' && document.nom151 === 'pending') {
    return document.nom151Problem ? 5000 : 1500;
  }
  return document?.status === 'open' ? 4000 : false;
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
