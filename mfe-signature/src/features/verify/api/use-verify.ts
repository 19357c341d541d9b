import { ApiError, contractsApi, toFormData } from '@rubrica/shared/api';
import { LIMITS, type EvidenceVerification, type Verification } from '@rubrica/shared/contracts';
import { checkSize, useUpload, type Uploader } from '@rubrica/shared/sending';

export interface VerifiedFile {
  fileName: string;
  verification: Verification | EvidenceVerification;
}

/** By its first bytes. The name decides only for a damaged file, so that its refusal fits. */
async function isZip(file: File): Promise<boolean> {
  const start = await file.slice(0, 4).text();
  return start.startsWith('PK') || (start !== '%PDF' && /\.zip$/i.test(file.name));
}

/** The other files that come with the evidence, which people try here too. */
const ELSEWHERE: [name: RegExp, advice: string][] = [
  [/\.xml$/i, 'Un certificado XML se comprueba dentro de su ZIP de evidencia. Elige el ZIP'],
  [
    /\.(tsr|tst|asn1)$/i,
    'Un sello o una constancia se comprueba en «Sellos de tiempo», pestaña «Constancia»',
  ],
];

async function checkPlace(file: File): Promise<void> {
  const advice = ELSEWHERE.find(([name]) => name.test(file.name))?.[1];
  if (advice && (await file.slice(0, 4).text()) !== '%PDF') throw new ApiError('not_pdf', advice);
}

export function useVerify(): Uploader<File, VerifiedFile> {
  return useUpload(async (file, onUploadProgress) => {
    const isEvidence = await isZip(file);
    if (!isEvidence) await checkPlace(file);
    checkSize(file, isEvidence ? LIMITS.evidenceBytes : LIMITS.verifyBytes);
    const verification = await contractsApi.post<VerifiedFile['verification']>(
      `advanced-signature/verify/${isEvidence ? 'evidence' : 'document'}`,
      toFormData({ file }),
      { token: null, onUploadProgress },
    );
    return { fileName: file.name, verification };
  });
}
