import { createSignerApi, type SignerApi } from '../api/signer-api';
import { passFor, passState, type SignerPass } from '../flow/tokens';

export type ApiFor = (documentId: string) => Promise<SignerApi>;

/** Exchanges the link's token for each document's own, and keeps those in memory only. */
export function documentApis(api: SignerApi): ApiFor {
  const passes = new Map<string, SignerPass>();

  return async (documentId) => {
    const kept = passes.get(documentId);
    const isGood = kept && passState(kept, Date.now()) === 'fresh';
    const pass = isGood ? kept : passFor(await api.exchange(documentId), Date.now());
    passes.set(documentId, pass);
    return createSignerApi({ token: () => pass.token, onRefused: () => passes.delete(documentId) });
  };
}
