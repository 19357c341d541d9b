import type { SignInInput } from '@rubrica/shared/contracts';
import { verifyMessage } from 'ethers/hash';
import type { SiweMessage } from 'siwe';
import { EvidenceError } from '../evidence-error';

export type SignInClaims = Pick<
  SiweMessage,
  'scheme' | 'domain' | 'uri' | 'address' | 'chainId' | 'nonce' | 'expirationTime' | 'notBefore'
>;

function isSignedBy(address: string, { message, signature }: SignInInput): boolean {
  try {
    return verifyMessage(message, signature) === address;
  } catch {
    return false;
  }
}

/** What an EIP-4361 message says, provided that the address in it signed it. */
export async function readSignIn(input: SignInInput): Promise<SignInClaims> {
  // Most installations never sign anyone in, and should not pay for loading its parser.
  const siwe = await import('siwe');
  let parsed: SiweMessage;
  try {
    parsed = new siwe.SiweMessage(input.message);
  } catch {
    throw new EvidenceError('wallet_sign_in_refused', 'El mensaje no tiene la forma de EIP-4361');
  }

  const { scheme, domain, uri, address, chainId, nonce, expirationTime, notBefore } = parsed;
  if (!isSignedBy(address, input)) {
    throw new EvidenceError(
      'wallet_sign_in_refused',
      'La firma no es de la dirección del mensaje. No admitimos wallets de contrato',
    );
  }
  return { scheme, domain, uri, address, chainId, nonce, expirationTime, notBefore };
}
