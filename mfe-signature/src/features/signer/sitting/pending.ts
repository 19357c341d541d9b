import { LIMITS, type KycState, type PendingDocument } from '@rubrica/shared/contracts';
import type { SignerApi } from '../api/signer-api';

/** All of them, oldest first. One that arrives or leaves between two pages is never listed twice. */
export async function loadPending(api: Pick<SignerApi, 'pending'>): Promise<PendingDocument[]> {
  const found = new Map<string, PendingDocument>();
  for (let page = 1; ; page += 1) {
    const { items, total } = await api.pending(page, LIMITS.pageSize);
    for (const item of items) found.set(item.id, item);
    if (page * LIMITS.pageSize >= total) return [...found.values()];
  }
}

const IDENTITY_OBSTACLES: Record<KycState, string | null> = {
  needed: 'Antes de firmar, ábrelo y verifica tu identidad',
  in_progress: 'Antes de firmar, ábrelo y termina de verificar tu identidad',
  in_review: 'Podrás firmarlo cuando se apruebe tu identidad, que está en revisión',
  rejected: 'No se puede firmar: no pudimos verificar tu identidad',
  wrong_person: 'Antes de firmar, ábrelo y verifica tu identidad de nuevo',
  verified: null,
};

/** What their identity lacks before they can sign it in any way. */
export function whyNotYet({ kyc }: PendingDocument): string | null {
  return kyc ? IDENTITY_OBSTACLES[kyc] : null;
}

export function canJoinBatch(document: PendingDocument): boolean {
  return !whyNotYet(document) && !whyAlone(document);
}

/** Why it has to be opened by itself, or null when it can be signed among others. */
export function whyAlone({
  kinds,
  emptyFields,
  requireSigningCode,
}: PendingDocument): string | null {
  if (!kinds.includes('fiel')) return 'No admite e.firma';
  if (emptyFields > 0) return 'Tiene datos por llenar';
  return requireSigningCode ? 'Pide un código de firma' : null;
}
