import { LOAD_FAILED, WalletError } from '../errors';

export type Keys = typeof import('./keys');

/** ethers is downloaded only once someone picks a wallet. */
export async function loadKeys(): Promise<Keys> {
  try {
    return await import(/* webpackChunkName: "keys" */ './keys');
  } catch {
    throw new WalletError('load_failed', LOAD_FAILED);
  }
}
