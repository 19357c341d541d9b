import { contractsApi, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { Template } from '@rubrica/shared/contracts';

export const TEMPLATES = 'advanced-signature-templates';
export const TEMPLATE_KEY = ['bulk', 'template'];

/** It asks for nothing while `id` is empty. */
export function useBulkTemplate(id: string): UseQueryResult<Template> {
  return useQuery({
    queryKey: [...TEMPLATE_KEY, id],
    queryFn: () => contractsApi.get<Template>(`${TEMPLATES}/${encodeURIComponent(id)}`),
    enabled: id !== '',
  });
}
