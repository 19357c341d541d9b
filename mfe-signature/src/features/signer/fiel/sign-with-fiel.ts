import { ApiError, isApiError } from '@rubrica/shared/api';
import { ERRORS, type SignatureSaved, type SigningOptions } from '@rubrica/shared/contracts';
import type { Retry } from '../api/retry-dropped';
import type { ServedFile, SignerApi } from '../api/signer-api';
import type { OpenFiel } from './use-fiel';

interface FielSigning {
  api: SignerApi;
  fiel: OpenFiel;
  /** Null after a reload, which keeps only the hash of what was read. */
  served: ServedFile | null;
  options: SigningOptions & { sha256: string };
  retry: Retry;
}

async function fileThatWasRead({ api, served, options, retry }: FielSigning): Promise<Blob> {
  const { file, sha256 } = served ?? (await retry(() => api.file()));
  if (sha256 === options.sha256) return file;
  throw new ApiError('document_changed', ERRORS.document_changed[1]);
}

async function signOnce(signing: FielSigning): Promise<SignatureSaved> {
  const { api, fiel, options, retry } = signing;
  const { sha256, signInAllPages } = options;
  const prepared = await retry(() => api.prepareFiel(fiel.certificate, { sha256, signInAllPages }));
  const shown = await fileThatWasRead(signing);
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
