export interface Network {
  chainId: number;
  name: string;
  currency: string;
  explorerUrl: string;
  rpcUrl: string;
}

/** Signing needs only the first. On the others, the modal still shows a balance and activity. */
const NETWORKS = [
  { chainId: 1, name: 'Ethereum', currency: 'ETH', explorerUrl: 'https://etherscan.io' },
  { chainId: 137, name: 'Polygon', currency: 'POL', explorerUrl: 'https://polygonscan.com' },
  { chainId: 8453, name: 'Base', currency: 'ETH', explorerUrl: 'https://basescan.org' },
  { chainId: 42161, name: 'Arbitrum', currency: 'ETH', explorerUrl: 'https://arbiscan.io' },
];

export function networksOf(projectId: string): Network[] {
  return NETWORKS.map((network) => {
    const query = new URLSearchParams({ chainId: `eip155:${network.chainId}`, projectId });
    return { ...network, rpcUrl: `https://rpc.walletconnect.org/v1/?${query}` };
  });
}
