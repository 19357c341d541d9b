import { contractsApi, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { TemplateSummary } from '@rubrica/shared/contracts';

/** Fails with `template_not_found` once the template is deleted. Its documents outlive it. */
export function useTemplateName(id: string): UseQueryResult<string> {
  const path = `advanced-signature-templates/${encodeURIComponent(id)}`;
  return useQuery({
    queryKey: ['signature', 'template-name', id],
    queryFn: async ({ signal }) => (await contractsApi.get<TemplateSummary>(path, { signal })).name,
  });
}
