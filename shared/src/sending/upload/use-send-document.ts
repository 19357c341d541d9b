import { contractsApi, toFormData } from '@rubrica/shared/api';
import type { CreatedDocument, DocumentRequest } from '@rubrica/shared/contracts';
import { useIdempotencyKey } from './use-idempotency-key';
import { useUpload, type Uploader } from './use-upload';

interface Submission {
  file: File;
  request: DocumentRequest;
}

export function useSendDocument(
  onSent: (created: CreatedDocument) => void,
): Uploader<Submission, CreatedDocument> {
  const headersFor = useIdempotencyKey();

  return useUpload(({ file, request }, onUploadProgress) => {
    const document = JSON.stringify(request);
    return contractsApi.post<CreatedDocument>(
      'advanced-signature',
      toFormData({ document, file }),
      { headers: headersFor(file, document), onUploadProgress },
    );
  }, onSent);
}
