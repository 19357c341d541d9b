import { walletTypedData } from '@rubrica/shared/contracts';
import { Signature } from 'ethers/crypto';
import { TypedDataEncoder } from 'ethers/hash';
import { recoverAddress } from 'ethers/transaction';

/** A wallet's signature over the SHA-256 of a file. */
export interface WalletProof {
  /** With its checksum. */
  wallet: string;
  /** `0x` and 65 bytes, ending in `1b` or `1c`. */
  signature: string;
}

export function walletDigest(sha256: string): string {
  const { domain, types, message } = walletTypedData(sha256);
  return TypedDataEncoder.hash(domain, types, message);
}

/**
 * Whose key made this EIP-712 signature, or null if it is none. Hardware wallets end theirs in `00`
 * or `01`, and some libraries use EIP-2098's 64 bytes.
 */
export function recoverWallet(sha256: string, given: string): WalletProof | null {
  try {
    const signature = Signature.from(`0x${given.replace(/^0x/i, '')}`);
    const wallet = recoverAddress(walletDigest(sha256), signature);
    return { wallet, signature: signature.serialized };
  } catch {
    return null;
  }
}
