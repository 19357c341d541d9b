import {
  contractsApi,
  identityApi,
  useMutation,
  useQuery,
  useQueryClient,
  type RequestOptions,
  type UseMutationResult,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { DocumentSummary, Report } from '@rubrica/shared/contracts';
import { REPORT_LIST_KEY } from '../../../lib/report-list';

export const reportKey = (id: string): string[] => ['report', id];

export const about = (id: string): RequestOptions => ({ params: { report: id } });

export function useReport(id: string): UseQueryResult<Report> {
  return useQuery({
    queryKey: reportKey(id),
    queryFn: ({ signal }) => identityApi.get<Report>('services/report', { ...about(id), signal }),
    refetchInterval: ({ state }) =>
      state.data && (state.data.progress === 'completed' ? 15_000 : 4000),
  });
}

export function useReportDocuments(id: string): UseQueryResult<DocumentSummary[]> {
  return useQuery({
    queryKey: ['report-documents', id],
    queryFn: ({ signal }) =>
      contractsApi.get<DocumentSummary[]>(`advanced-signature/find/by/kyc/${id}`, { signal }),
  });
}

/** A call that changes a report or its activity. It is pending until the page shows the change. */
export function useReportChange<Answer, Input = void>(
  id: string,
  send: (options: RequestOptions, input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => send(about(id), input),
    onSettled() {
      void queries.invalidateQueries({ queryKey: REPORT_LIST_KEY });
      return queries.invalidateQueries({ queryKey: reportKey(id) });
    },
  });
}
