import { walletTypedData } from '@rubrica/shared/contracts';
import { WalletError } from '../errors';
import { ensureChain } from '../external/ensure-chain';
import { loadKeys } from '../keys/load-keys';
import type { WalletSigned, WalletTypedData } from '../public/mount';
import type { ExternalWallet, Wallet } from '../wallet';

export type SigningStep = 'switching' | 'signing';

interface Attempt {
  signal: AbortSignal;
  onStep: (step: SigningStep) => void;
}

/** ethers infers this type, and a wallet must be told. */
const EIP712Domain = [
  { name: 'name', type: 'string' },
  { name: 'version', type: 'string' },
  { name: 'chainId', type: 'uint256' },
  { name: 'verifyingContract', type: 'address' },
];

async function askWallet(
  { provider, address }: ExternalWallet,
  typedData: WalletTypedData,
  { signal, onStep }: Attempt,
): Promise<unknown> {
  await ensureChain(provider, typedData.domain.chainId, () => onStep('switching'));
  if (signal.aborted) throw new WalletError('rejected', 'Se canceló la firma');
  onStep('signing');
  const request = JSON.stringify({ ...typedData, types: { EIP712Domain, ...typedData.types } });
  return provider.request({ method: 'eth_signTypedData_v4', params: [address, request] });
}

export async function signHash(
  wallet: Wallet,
  hash: string,
  attempt: Attempt,
): Promise<WalletSigned> {
  const keys = await loadKeys();
  const typedData = walletTypedData(hash);
  const answer =
    wallet.kind === 'external'
      ? await askWallet(wallet, typedData, attempt)
      : keys.signWithKey(wallet.privateKey, typedData);
  const signature = keys.checkSignature(answer, typedData, wallet.address);
  return { signature, wallet: wallet.address, hash: typedData.message.hash, typedData };
}
