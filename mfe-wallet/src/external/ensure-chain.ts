import { failureOf, WalletError } from '../errors';
import type { Eip1193Provider } from '../public/mount';

export const SWITCH_LIMIT_MS = 60_000;
const RECHECKS = 10;
const RECHECK_MS = 200;

const NOT_SWITCHED =
  'Tu wallet no cambió a la red Ethereum. Cámbiala desde tu wallet e intenta de nuevo.';
const NO_ANSWER =
  'Tu wallet no respondió a tiempo. Ábrela, elige la red Ethereum e intenta de nuevo.';

async function switchChain(
  provider: Eip1193Provider,
  chainId: number,
  onSwitching: () => void,
): Promise<void> {
  const isThere = async (): Promise<boolean> =>
    Number(await provider.request({ method: 'eth_chainId' })) === chainId;
  if (await isThere()) return;

  onSwitching();
  try {
    const params = [{ chainId: `0x${chainId.toString(16)}` }];
    await provider.request({ method: 'wallet_switchEthereumChain', params });
  } catch (error) {
    if (failureOf(error).code === 'rejected') throw error;
    throw new WalletError('wrong_chain', NOT_SWITCHED);
  }
  // Some wallets answer before they have switched.
  for (let check = 0; check < RECHECKS; check += 1) {
    if (await isThere()) return;
    await new Promise((resolve) => setTimeout(resolve, RECHECK_MS));
  }
  throw new WalletError('wrong_chain', NOT_SWITCHED);
}

/** Wallets refuse typed data of a chain other than their own, and some never answer a switch. */
export async function ensureChain(
  provider: Eip1193Provider,
  chainId: number,
  onSwitching: () => void,
): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const limit = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new WalletError('wrong_chain', NO_ANSWER)), SWITCH_LIMIT_MS);
  });
  try {
    await Promise.race([switchChain(provider, chainId, onSwitching), limit]);
  } finally {
    clearTimeout(timer);
  }
}
