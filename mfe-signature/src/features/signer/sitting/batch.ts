import { isApiError } from '@rubrica/shared/api';
import type { PendingDocument, SignatureSaved, SigningOptions } from '@rubrica/shared/contracts';
import { isDropped, isUnusableFiel, problemOf } from '../api/problems';

/** What the signer agreed to for one document. Nothing else gets signed. */
export interface Terms {
  consent: string;
  sha256: string;
  viewer: NonNullable<SigningOptions['viewer']>;
  redirectUrl: string | null;
}

export type Result =
  | { state: 'waiting' }
  /** `saved` is null for a signature that was there already. */
  | { state: 'signed'; saved: SignatureSaved | null }
  /** It is not the file that was agreed to, and has to be read. */
  | { state: 'changed' }
  /** The page was reloaded before its answer came. */
  | { state: 'interrupted' }
  /** Only one that `failed` is worth another try. */
  | { state: 'failed' | 'refused'; problem: string };

export interface BatchItem {
  document: PendingDocument;
  /** Null for one that could not be opened, and so was never confirmed. */
  terms: Terms | null;
  result: Result;
}

export function isSignable({ terms, result }: BatchItem): boolean {
  return terms !== null && (result.state === 'waiting' || result.state === 'failed');
}

/** What a reload should show. No terms go along, since nothing is signed without confirming anew. */
export function afterReload(items: BatchItem[], isWorking: boolean): BatchItem[] {
  const inHand = isWorking && items.find(({ result }) => result.state === 'waiting');
  return items.map((item) => ({
    document: item.document,
    terms: null,
    result: item === inHand ? { state: 'interrupted' } : item.result,
  }));
}

/** The documents after it would fare no better. */
export function haltsBatch(error: unknown): boolean {
  const isOffline = isApiError(error, 'network', 'timeout');
  return isOffline || isUnusableFiel(error) || isApiError(error, 'sitting_expired');
}

export function resultOf(error: unknown): Result {
  if (isApiError(error, 'document_changed')) return { state: 'changed' };
  if (isApiError(error, 'already_signed')) return { state: 'signed', saved: null };
  if (isApiError(error, 'invite_invalid', 'document_not_found')) {
    return { state: 'refused', problem: 'Ya no está dirigido a este correo o teléfono' };
  }
  const isPassing =
    isDropped(error) ||
    !isApiError(error) ||
    isApiError(
      error,
      'internal_error',
      'unknown',
      'rate_limited',
      'token_expired',
      'fiel_not_prepared',
    );
  return { state: isPassing ? 'failed' : 'refused', problem: problemOf(error) };
}

const ANY_NAME = '«nombre del documento»';

/** Consents differ in the document's name, its ways of signing, and whether it was opened. */
export function byConsent(items: BatchItem[]): [wording: string, items: BatchItem[]][] {
  const groups = new Map<string, BatchItem[]>();
  for (const item of items) {
    if (!item.terms || !isSignable(item)) continue;
    const wording = item.terms.consent.replace(`«${item.document.name}»`, ANY_NAME);
    groups.set(wording, [...(groups.get(wording) ?? []), item]);
  }
  return [...groups];
}
