import { useEffect, useRef, useState } from 'react';
import type { Emit } from '../embed/emit';
import { failureOf } from '../errors';
import { requestAccount, watchAccount } from '../external/accounts';
import { discoverWallets, isProvider } from '../external/discover';
import { loadKeys } from '../keys/load-keys';
import type { Eip1193Provider } from '../public/mount';
import type { Connector, Wallet } from '../wallet';

interface Selection {
  wallet: Wallet | null;
  /** The connector whose answer is awaited. */
  pending?: Connector;
  news?: string;
  problem?: string;
}

export interface WalletChoice extends Selection {
  connectors: Connector[];
  connect: (connector: Connector) => Promise<void>;
  choose: (wallet: Wallet | null) => void;
}

function useConnectors(given: Eip1193Provider | undefined): Connector[] {
  const [announced, setAnnounced] = useState<Connector[]>([]);
  useEffect(() => discoverWallets(setAnnounced), []);
  if (!isProvider(given) || announced.some(({ provider }) => provider === given)) return announced;
  return [{ name: 'mi wallet', provider: given }, ...announced];
}

/** Holds the one wallet that is in use, local or external, in memory only. */
export function useWallet(given: Eip1193Provider | undefined, emit: Emit): WalletChoice {
  const connectors = useConnectors(given);
  const [selection, setSelection] = useState<Selection>({ wallet: null });
  const choices = useRef(0);

  function choose(wallet: Wallet | null): void {
    choices.current += 1;
    setSelection({ wallet });
  }

  async function connect(connector: Connector): Promise<void> {
    // A wallet may answer long after the person has picked another.
    const choice = (choices.current += 1);
    setSelection({ wallet: null, pending: connector });
    try {
      const [account, keys] = await Promise.all([requestAccount(connector.provider), loadKeys()]);
      if (choice !== choices.current) return;
      choose({ ...connector, kind: 'external', address: keys.getAddress(account) });
    } catch (error) {
      if (choice !== choices.current) return;
      const failure = failureOf(error);
      setSelection({ wallet: null, problem: failure.message });
      emit('rubrica-error', failure);
    }
  }

  const { wallet } = selection;
  useEffect(() => {
    if (wallet?.kind !== 'external') return;
    let isWatching = true;
    const stop = watchAccount(wallet.provider, (account) => {
      if (!isWatching || account === wallet.address.toLowerCase()) return;
      if (!account) return setSelection({ wallet: null, news: 'Tu wallet se desconectó.' });
      // Connecting has already downloaded this.
      void loadKeys().then(({ getAddress }) => {
        const changed = { ...wallet, address: getAddress(account) };
        if (isWatching) setSelection({ wallet: changed, news: 'Cambiaste de cuenta.' });
      });
    });
    return () => {
      isWatching = false;
      stop();
    };
  }, [wallet]);

  return { ...selection, connectors, connect, choose };
}
