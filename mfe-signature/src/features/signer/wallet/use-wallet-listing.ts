import { useState } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import { fetchRegistry, listsWallet } from '../../../lib/registry';

interface WalletListing {
  isListed: boolean;
  /** Never rejects. */
  recheck: () => Promise<void>;
}

/** Whether the installation has the wallet turned on, which can change while the page is open. */
export function useWalletListing(): WalletListing {
  const [registry, setRegistry] = useState(getRegistry);
  return {
    isListed: listsWallet(registry),
    recheck: () => fetchRegistry().then(setRegistry, () => {}),
  };
}
