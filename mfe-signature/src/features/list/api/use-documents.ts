import { contractsApi, keepPreviousData, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { DocumentQuery, DocumentSummary, Page } from '@rubrica/shared/contracts';

export function useDocuments(query: DocumentQuery): UseQueryResult<Page<DocumentSummary>> {
  return useQuery({
    queryKey: ['signature', 'documents', query],
    queryFn: ({ signal }) =>
      contractsApi.get<Page<DocumentSummary>>('advanced-signature/all', { params: query, signal }),
    placeholderData: keepPreviousData,
  });
}
