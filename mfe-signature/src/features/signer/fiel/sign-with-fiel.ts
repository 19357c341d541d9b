import { isApiError } from '@rubrica/shared/api';
import type { SignatureSaved, SigningOptions } from '@rubrica/shared/contracts';
import type { Retry } from '../api/retry-dropped';
import type { ServedFile, SignerApi } from '../api/signer-api';
import { fileThatWasRead } from '../flow/file-that-was-read';
import type { OpenFiel } from './use-fiel';

interface FielSigning {
  api: SignerApi;
  fiel: OpenFiel;
  served: ServedFile | null;
  options: SigningOptions & { sha256: string };
  retry: Retry;
}

async function signOnce(signing: FielSigning): Promise<SignatureSaved> {
  const { api, fiel, served, options, retry } = signing;
  const { sha256, signInAllPages } = options;
  const prepared = await retry(() => api.prepareFiel(fiel.certificate, { sha256, signInAllPages }));
  const shown = await fileThatWasRead(sha256, served, () => retry(() => api.file()));
  const signature = await fiel.sign({ shown, shownSha256: sha256, prepared });
  return retry(() => api.saveFiel(fiel.certificate, { ...options, signature }));
}

/** The server gets the certificate and a signature, and nothing else of the FIEL. */
export async function signWithFiel(signing: FielSigning): Promise<SignatureSaved> {
  try {
    return await signOnce(signing);
  } catch (error) {
    // A phone may sleep between the two calls for longer than a preparation lasts.
    if (isApiError(error, 'fiel_not_prepared')) return signOnce(signing);
    throw error;
  }
}
