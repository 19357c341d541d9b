import { useRef } from 'react';
import { contractsApi, toFormData } from '@rubrica/shared/api';
import type { CreatedDocument, DocumentRequest } from '@rubrica/shared/contracts';
import { randomKey } from '../../../lib/random-key';
import { useUpload, type Uploader } from '../../../lib/use-upload';

interface Submission {
  file: File;
  request: DocumentRequest;
}

export function useSend(
  onSent: (created: CreatedDocument) => void,
): Uploader<Submission, CreatedDocument> {
  const last = useRef<{ file: File; document: string; key: string }>(null);

  return useUpload(({ file, request }, onUploadProgress) => {
    const document = JSON.stringify(request);
    // When only the answer was lost, sending the same again must not make a second document.
    if (last.current?.file !== file || last.current.document !== document) {
      last.current = { file, document, key: randomKey() };
    }
    return contractsApi.post<CreatedDocument>(
      'advanced-signature',
      toFormData({ document, file }),
      {
        headers: { 'Idempotency-Key': last.current.key },
        onUploadProgress,
      },
    );
  }, onSent);
}
