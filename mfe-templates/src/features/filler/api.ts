import { contractsApi, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { CreatedDocument, Template, TemplateSendingRequest } from '@rubrica/shared/contracts';
import { useIdempotencyKey, useUpload, type Uploader } from '@rubrica/shared/sending';
import { blueprintOf, type Blueprint } from './blueprint';

export interface OpenTemplate {
  id: string;
  version: number;
  blueprint: Blueprint;
}

/** Never read again unasked: what is sent must be the version that was previewed. */
export function useOpenTemplate(id: string): UseQueryResult<OpenTemplate> {
  const path = `advanced-signature-templates/${encodeURIComponent(id)}`;
  return useQuery({
    queryKey: ['filler', id],
    async queryFn({ signal }) {
      // In this order, an edit between the two leaves an old version, which the server refuses.
      const template = await contractsApi.get<Template>(path, { signal });
      const { blob } = await contractsApi.getFile(`${path}/document`, { signal });
      return { id, version: template.version, blueprint: blueprintOf(template, blob) };
    },
    staleTime: Infinity,
    gcTime: 0,
  });
}

export function useSendTemplate(
  onSent: (created: CreatedDocument) => void,
): Uploader<TemplateSendingRequest, CreatedDocument> {
  const headersFor = useIdempotencyKey();
  return useUpload((data, onProgress) => {
    // No file goes up, so all the wait is the server's.
    onProgress(1);
    const headers = headersFor(JSON.stringify(data));
    return contractsApi.post<CreatedDocument>('advanced-signature/template', { data }, { headers });
  }, onSent);
}
