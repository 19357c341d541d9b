import type { SignatureSaved } from '@rubrica/shared/contracts';
import { sha256 } from '../../../platform/crypto/digest';
import type { Platform } from '../../../platform/platform';
import { signWithSeal, type SealRequest } from './sign-with-seal';

/** What happens when a signer sends their wallet's signature over the file that they were served. */
export function signWallet(
  platform: Platform,
  { wallet, signature, ...request }: SealRequest & { wallet: string; signature: string },
): Promise<SignatureSaved> {
  return signWithSeal(platform, request, {
    kind: 'block_chain',
    markSha256: sha256(wallet.toLowerCase()),
    write: (input) => platform.workers.run('addWalletSignature', { ...input, wallet, signature }),
  });
}
