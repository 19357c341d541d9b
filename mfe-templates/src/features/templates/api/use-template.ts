import { contractsApi, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { Template } from '@rubrica/shared/contracts';
import { draftOf, type Draft } from '../draft/draft';
import { apiPath } from '../paths';

/** A template as the server holds it. */
export interface Saved {
  id: string;
  version: number;
  draft: Draft;
}

/** Read once for each `round`, as a later read would replace what is being edited. */
export function useTemplate(id: string, round: number): UseQueryResult<Saved> {
  return useQuery({
    queryKey: ['template-editor', id, round],
    async queryFn({ signal }) {
      // The version is read before the PDF, so an edit between the two makes saving fail.
      const template = await contractsApi.get<Template>(apiPath(id), { signal });
      const { blob } = await contractsApi.getFile(`${apiPath(id)}/document`, { signal });
      const file = new File([blob], template.fileName, { type: 'application/pdf' });
      return { id, version: template.version, draft: draftOf(template, file) };
    },
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
}
