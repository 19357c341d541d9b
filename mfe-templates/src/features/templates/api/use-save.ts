import { contractsApi, toFormData } from '@rubrica/shared/api';
import type { Template } from '@rubrica/shared/contracts';
import { useIdempotencyKey, useUpload, type Uploader } from '@rubrica/shared/sending';
import type { Draft } from '../draft/draft';
import { toRequest } from '../draft/to-request';
import { API, apiPath } from '../paths';
import type { Saved } from './use-template';

export interface Saving {
  draft: Draft;
  /** Without it, a new template is made. */
  over?: Saved;
  /** Replaces whatever someone else saved since, their PDF included. */
  force?: boolean;
}

export function useSave(onSaved: (saved: Saved) => void): Uploader<Saving, Saved> {
  const headersFor = useIdempotencyKey();

  return useUpload(async ({ draft, over, force }, onUploadProgress) => {
    const { file } = draft.pdf;
    const template = JSON.stringify({
      ...toRequest(draft),
      version: force ? undefined : over?.version,
    });

    if (!over) {
      const options = { headers: headersFor(template, file), onUploadProgress };
      const { id } = await contractsApi.post<{ id: string }>(
        API,
        toFormData({ template, document: file }),
        options,
      );
      return { id, version: 1, draft };
    }

    const document = force || file !== over.draft.pdf.file ? file : undefined;
    const { id, version } = await contractsApi.put<Template>(
      apiPath(over.id),
      toFormData({ template, document }),
      { onUploadProgress },
    );
    return { id, version, draft };
  }, onSaved);
}
