import { contractsApi, toFormData } from '@rubrica/shared/api';
import { LIMITS, type EvidenceVerification, type Verification } from '@rubrica/shared/contracts';
import { checkSize } from '../../../lib/check-size';
import { useUpload, type Uploader } from '../../../lib/use-upload';

export interface VerifiedFile {
  fileName: string;
  verification: Verification | EvidenceVerification;
}

/** By its first bytes. The name decides only for a damaged file, so that its refusal fits. */
async function isZip(file: File): Promise<boolean> {
  const start = await file.slice(0, 4).text();
  return start.startsWith('PK') || (start !== '%PDF' && /\.zip$/i.test(file.name));
}

export function useVerify(): Uploader<File, VerifiedFile> {
  return useUpload(async (file, onUploadProgress) => {
    const isEvidence = await isZip(file);
    checkSize(file, isEvidence ? LIMITS.evidenceBytes : LIMITS.verifyBytes);
    const verification = await contractsApi.post<VerifiedFile['verification']>(
      `advanced-signature/verify/${isEvidence ? 'evidence' : 'document'}`,
      toFormData({ file }),
      { token: null, onUploadProgress },
    );
    return { fileName: file.name, verification };
  });
}
