import { LIMITS, type PendingDocument } from '@rubrica/shared/contracts';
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
