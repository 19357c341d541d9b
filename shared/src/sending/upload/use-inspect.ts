import { contractsApi, toFormData } from '@rubrica/shared/api';
import { LIMITS, type Inspection } from '@rubrica/shared/contracts';
import { checkSize } from './check-size';
import { useUpload, type Uploader } from './use-upload';

export interface Upload extends Inspection {
  file: File;
}

/** Asks the server whether a file can be signed, before anyone spends time on its signers. */
export function useInspect(onAccepted: (upload: Upload) => void): Uploader<File, Upload> {
  return useUpload(async (chosen, onUploadProgress) => {
    checkSize(chosen, LIMITS.pdfBytes);
    // A copy, so that what is sent is what was checked even if the file on disk is saved again.
    const file = new File([await chosen.arrayBuffer()], chosen.name, { type: chosen.type });
    const inspection = await contractsApi.post<Inspection>(
      'advanced-signature/inspect',
      toFormData({ file }),
      { onUploadProgress },
    );
    return { ...inspection, file };
  }, onAccepted);
}
