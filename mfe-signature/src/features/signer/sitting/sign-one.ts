import { isApiError } from '@rubrica/shared/api';
import type { PendingDocument, SignerLocation } from '@rubrica/shared/contracts';
import { signWithFiel } from '../fiel/sign-with-fiel';
import type { OpenFiel } from '../fiel/use-fiel';
import type { Reading } from '../flow/draft';
import type { BatchItem, Result, Terms } from './batch';
import type { ApiFor } from './document-apis';
import { patiently } from './patiently';

/** Fixes what the confirmation is about: the file that they read, or else today's. */
export async function prepareOne(
  apiFor: ApiFor,
  document: PendingDocument,
  reading: Reading | undefined,
): Promise<BatchItem> {
  const view = await patiently(async () => (await apiFor(document.id)).view());
  const { sha256 } = view.document;
  if (reading && reading.sha256 !== sha256) {
    return { document, terms: null, result: { state: 'changed' } };
  }
  const terms: Terms = {
    consent: reading ? view.consent : view.consentUnseen,
    sha256,
    viewer: reading?.viewer ?? 'skipped',
    redirectUrl: view.signer.redirectUrl,
  };
  return { document, terms, result: { state: 'waiting' } };
}

export interface Signing {
  fiel: OpenFiel;
  geolocation: SignerLocation;
}

/** Downloads the file and has the worker check it, as for a document signed by itself. */
export async function signOne(
  apiFor: ApiFor,
  documentId: string,
  { sha256, viewer }: Terms,
  { fiel, geolocation }: Signing,
): Promise<Result> {
  const api = await patiently(() => apiFor(documentId));
  try {
    const served = await patiently(() => api.file());
    const options = { sha256, viewer, geolocation, signInAllPages: false };
    const saved = await signWithFiel({ api, fiel, served, options, retry: patiently });
    return { state: 'signed', saved: saved.isThisMark ? saved : null };
  } catch (error) {
    // Their own signature, from a try whose answer was lost, also changes the file or closes it.
    if (!isApiError(error, 'document_changed', 'document_closed')) throw error;
    const { signer } = await patiently(api.view);
    if (signer.signedAt) return { state: 'signed', saved: null };
    throw error;
  }
}
