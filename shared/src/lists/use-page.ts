import {
  contractsApi,
  keepPreviousData,
  useQuery,
  type ApiClient,
  type RequestOptions,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { Page } from '../contracts';

interface PageOptions {
  api?: ApiClient;
  refetchInterval?: number | false;
}

/** One page of a list, under the key `['list', path, params]`. The last stays while it loads. */
export function usePage<Item>(
  path: string,
  params: RequestOptions['params'],
  { api = contractsApi, refetchInterval }: PageOptions = {},
): UseQueryResult<Page<Item>> {
  return useQuery({
    queryKey: ['list', path, params],
    queryFn: ({ signal }) => api.get<Page<Item>>(path, { params, signal }),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}
