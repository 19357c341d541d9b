export const WALLET_CHAIN_ID = 1;

export interface WalletTypedData {
  domain: { name: string; version: string; chainId: number; verifyingContract: string };
  types: { DocumentToSign: { name: string; type: string }[] };
  primaryType: 'DocumentToSign';
  message: { hash: string };
}

/** The EIP-712 message that a wallet signs. No contract is involved, and nothing goes on a chain. */
export function walletTypedData(sha256: string): WalletTypedData {
  return {
    domain: {
      name: 'DocumentMultiSign',
      version: '1',
      chainId: WALLET_CHAIN_ID,
      verifyingContract: `0x${'0'.repeat(40)}`,
    },
    types: { DocumentToSign: [{ name: 'hash', type: 'bytes32' }] },
    primaryType: 'DocumentToSign',
    message: { hash: `0x${sha256.replace(/^0x/i, '').toLowerCase()}` },
  };
}
