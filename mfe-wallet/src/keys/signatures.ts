import { recoverAddress, Signature, SigningKey, TypedDataEncoder } from 'ethers';
import { WalletError } from '../errors';
import type { WalletTypedData } from '../public/mount';

export function digestOf({ domain, types, message }: WalletTypedData): string {
  return TypedDataEncoder.hash(domain, types, message);
}

export function signWithKey(privateKey: string, typedData: WalletTypedData): string {
  return new SigningKey(privateKey).sign(digestOf(typedData)).serialized;
}

function recover(answer: unknown, digest: string): { signature: string; signer: string } | null {
  if (typeof answer !== 'string') return null;
  try {
    const signature = Signature.from(answer).serialized;
    return { signature, signer: recoverAddress(digest, signature) };
  } catch {
    return null;
  }
}

/** Answers the signature in its usual form: a hardware wallet's `00` or `01` becomes `1b` or `1c`. */
export function checkSignature(
  answer: unknown,
  typedData: WalletTypedData,
  address: string,
): string {
  const recovered = recover(answer, digestOf(typedData));
  if (!recovered) {
    throw new WalletError(
      'wrong_signature',
      'La wallet devolvió una firma que no podemos comprobar. Las wallets de contrato inteligente no son compatibles.',
    );
  }
  if (recovered.signer.toLowerCase() !== address.toLowerCase()) {
    throw new WalletError(
      'wrong_signature',
      'La firma no corresponde a la cuenta conectada. Revisa la cuenta activa en tu wallet.',
    );
  }
  return recovered.signature;
}
