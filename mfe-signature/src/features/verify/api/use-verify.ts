import { contractsApi, getRegistry, toFormData } from '@rubrica/shared/api';
import { LIMITS, type Verification } from '@rubrica/shared/contracts';
import { checkSize } from '../../../lib/check-size';
import { useUpload, type Uploader } from '../../../lib/use-upload';

export interface VerifiedFile {
  fileName: string;
  verification: Verification;
}

export function useVerify(): Uploader<File, VerifiedFile> {
  return useUpload(async (file, onUploadProgress) => {
    checkSize(file, LIMITS.verifyBytes);
    const verification = await contractsApi.post<Verification>(
      'advanced-signature/verify/document',
      toFormData({ file }),
      { token: null, onUploadProgress },
    );
    return { fileName: file.name, verification };
  });
}

export function rootCertificateUrl(): string {
  return `${getRegistry().apis.contracts.replace(/\/$/, '')}/trust/root.pem`;
}
