import { formatEther, JsonRpcProvider } from 'ethers';
import type { Library } from './create-library';
import type { Network } from './networks';

/** The library waits for a node that it never starts, and so would show every balance as 0.000. */
export function watchBalance(library: Library, networks: Network[]): void {
  async function refresh(): Promise<void> {
    const [address, chainId] = [library.getAddress(), library.getChainId()];
    const network = networks.find((candidate) => candidate.chainId === chainId);
    if (!library.isOpen() || !address || !network) return;
    const node = new JsonRpcProvider(network.rpcUrl, network.chainId, { staticNetwork: true });
    const balance = formatEther(await node.getBalance(address));
    if (address !== library.getAddress() || chainId !== library.getChainId()) return;
    library.setBalance(balance, network.currency, 'evm');
  }

  const onChange = (): void => void refresh().catch(console.warn);
  library.subscribeState(onChange);
  library.subscribeProvider(onChange);
}
