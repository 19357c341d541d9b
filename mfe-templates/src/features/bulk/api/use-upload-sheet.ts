import { contractsApi, toFormData } from '@rubrica/shared/api';
import { LIMITS, type Bulk } from '@rubrica/shared/contracts';
import { checkSize, useIdempotencyKey, useUpload, type Uploader } from '@rubrica/shared/sending';
import { showAlert } from '@rubrica/shared/ui';
import { carryMapping } from '../mapping';
import { BULKS, keepBulk } from './use-bulk';
import { savePlan } from './use-plan';

export interface SheetUpload {
  templateId: string;
  /** The proceeding that the documents go into. */
  proceedingId?: string;
  /** The send that this sheet corrects. It lends its plan and, if it is a draft, is discarded. */
  corrects?: Bulk;
  onDraft: (draft: Bulk) => void;
}

const NOT_DISCARDED = 'No pudimos descartar el borrador anterior. Revísalo en la lista';

async function takeOver(draft: Bulk, former: Bulk): Promise<Bulk> {
  const mapping = carryMapping(former, draft);
  const planned = await savePlan(draft.id, { mapping, options: former.options });
  if (former.status === 'draft') {
    await contractsApi
      .delete(`${BULKS}/${former.id}?status=draft`)
      .catch(() => showAlert('warning', NOT_DISCARDED));
  }
  return planned;
}

export function useUploadSheet({
  templateId,
  proceedingId,
  corrects,
  onDraft,
}: SheetUpload): Uploader<File, Bulk> {
  const keyFor = useIdempotencyKey();

  return useUpload(async (file: File, onUploadProgress) => {
    checkSize(file, LIMITS.sheetBytes);
    const draft = await contractsApi.post<Bulk>(BULKS, toFormData({ templateId, file }), {
      headers: keyFor(templateId, file.name, file.size, file.lastModified),
      onUploadProgress,
    });
    await keepBulk(draft);
    if (corrects) return takeOver(draft, corrects);
    return proceedingId ? savePlan(draft.id, { ...draft, options: { proceedingId } }) : draft;
  }, onDraft);
}
