import {
  contractsApi,
  keepPreviousData,
  useQuery,
  type ApiClient,
  type RequestOptions,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { Page } from '../contracts';

const COUNT_UP_TO = 1000;

interface PageOptions {
  /** For a list that takes `countUpTo`: it answers as soon with any number of matches. */
  isLong?: boolean;
  api?: ApiClient;
  refetchInterval?: number | false;
}

/** One page of a list, under the key `['list', path, params]`. The last stays while it loads. */
export function usePage<Item>(
  path: string,
  query: RequestOptions['params'],
  { api = contractsApi, refetchInterval, isLong = false }: PageOptions = {},
): UseQueryResult<Page<Item>> {
  const params = isLong ? { ...query, countUpTo: COUNT_UP_TO } : query;
  return useQuery({
    queryKey: ['list', path, params],
    queryFn: ({ signal }) => api.get<Page<Item>>(path, { params, signal }),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}
