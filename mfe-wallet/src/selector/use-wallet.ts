import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Emit } from '../embed/emit';
import { modalAccent } from '../embed/theme';
import { failureOf } from '../errors';
import { requestAccount, watchAccount } from '../external/accounts';
import { discoverWallets, isProvider } from '../external/discover';
import { loadKeys } from '../keys/load-keys';
import { useModal } from '../modal/use-modal';
import type { Eip1193Provider, WalletOptions } from '../public/mount';
import type { Connector, Wallet } from '../wallet';

const NEWS = { disconnected: 'Tu wallet se desconectó.', account_changed: 'Cambiaste de cuenta.' };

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
  /** Null without a project id. */
  openModal: (() => void) | null;
  isModalOpening: boolean;
  /** Keeps a wallet that came from it. */
  dismissModal: () => void;
}

function useConnectors(given: Eip1193Provider | undefined): Connector[] {
  const [announced, setAnnounced] = useState<Connector[]>([]);
  useEffect(() => discoverWallets(setAnnounced), []);
  if (!isProvider(given) || announced.some(({ provider }) => provider === given)) return announced;
  return [{ name: 'mi wallet', provider: given }, ...announced];
}

/** Holds the one wallet that is in use, local or external, in memory only. */
export function useWallet(options: WalletOptions, emit: Emit): WalletChoice {
  const connectors = useConnectors(options.provider);
  const [selection, setSelection] = useState<Selection>({ wallet: null });
  const { wallet } = selection;
  const choices = useRef(0);

  const modal = useModal({
    onWallet: (accepted) => setSelection({ wallet: accepted }),
    onLost: (reason) => setSelection({ wallet: null, news: NEWS[reason] }),
    onFailure(failure) {
      setSelection({ wallet: null, problem: failure.message });
      emit('rubrica-error', failure);
    },
  });
  const projectId = typeof options.projectId === 'string' ? options.projectId.trim() : '';

  function openModal(): void {
    choices.current += 1;
    setSelection({ wallet });
    void modal.open(projectId, modalAccent(options.theme));
  }

  function dismissModal(): void {
    if (wallet?.kind === 'external' && wallet.isFromModal) modal.close();
    else modal.leave();
  }

  // Like the widget's own dialogs, the modal does not outlive its document.
  const onOtherDocument = useEffectEvent(dismissModal);
  useEffect(() => onOtherDocument(), [options.hash, options.file]);

  function choose(wallet: Wallet | null): void {
    choices.current += 1;
    modal.leave();
    setSelection({ wallet });
  }

  async function connect(connector: Connector): Promise<void> {
    // A wallet may answer long after the person has picked another.
    const choice = (choices.current += 1);
    modal.leave();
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

  useEffect(() => {
    if (wallet?.kind !== 'external') return;
    let isWatching = true;
    const stop = watchAccount(wallet.provider, (account) => {
      if (!isWatching || account === wallet.address.toLowerCase()) return;
      if (!account) return setSelection({ wallet: null, news: NEWS.disconnected });
      // Connecting has already downloaded this.
      void loadKeys().then(({ getAddress }) => {
        const changed = { ...wallet, address: getAddress(account) };
        if (isWatching) setSelection({ wallet: changed, news: NEWS.account_changed });
      });
    });
    return () => {
      isWatching = false;
      stop();
    };
  }, [wallet]);

  return {
    ...selection,
    connectors,
    connect,
    choose,
    openModal: projectId ? openModal : null,
    isModalOpening: modal.isOpening,
    dismissModal,
  };
}
