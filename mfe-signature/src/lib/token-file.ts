import { ApiError } from '@rubrica/shared/api';
import { LIMITS } from '@rubrica/shared/contracts';

/** Providers name these files as they please, so no picker filters them by extension. */
export const TOKEN_HINT = 'Suele terminar en .tsr, .tst o .asn1';

/** The usual cause is the document chosen in place of its token, which then is never uploaded. */
export async function checkTokenFile(file: File): Promise<void> {
  const isPdf = (await file.slice(0, 5).text()) === '%PDF-';
  if (!isPdf && file.size <= LIMITS.credentialBytes) return;
  const what = isPdf ? 'es un PDF' : 'es demasiado grande';
  throw new ApiError(
    'timestamp_invalid',
    `Ese archivo ${what}. Una constancia o un sello pesa unos pocos KB y suele terminar en .tsr, .tst o .asn1`,
  );
}
