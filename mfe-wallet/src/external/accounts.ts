import { fieldOf, WalletError } from '../errors';
import type { Eip1193Provider } from '../public/mount';

/** MetaMask sends this `disconnect` when it loses its node for a moment. Signing needs no node. */
const TRY_AGAIN_LATER = 1013;

function firstAccount(accounts: unknown): string | null {
  const first: unknown = Array.isArray(accounts) ? accounts[0] : null;
  return typeof first === 'string' && /^0x[0-9a-f]{40}$/i.test(first) ? first.toLowerCase() : null;
}

export async function requestAccount(provider: Eip1193Provider): Promise<string> {
  const address = firstAccount(await provider.request({ method: 'eth_requestAccounts' }));
  if (address) return address;
  throw new WalletError(
    'provider_failed',
    'Tu wallet no compartió ninguna cuenta. Desbloquéala e intenta de nuevo.',
  );
}

/** Calls back with the active account, or with null once there is none. */
export function watchAccount(
  provider: Eip1193Provider,
  onChange: (address: string | null) => void,
): () => void {
  const onAccounts = (accounts: unknown): void => onChange(firstAccount(accounts));
  const onDisconnect = (error: unknown): void => {
    if (fieldOf(error, 'code') !== TRY_AGAIN_LATER) onChange(null);
  };
  provider.on?.('accountsChanged', onAccounts);
  provider.on?.('disconnect', onDisconnect);
  return () => {
    provider.removeListener?.('accountsChanged', onAccounts);
    provider.removeListener?.('disconnect', onDisconnect);
  };
}
