import { useEffectEvent, useLayoutEffect, useRef, type ReactElement } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import type { WalletOptions, WalletSigned } from '../../wallet/seam';
import type { WalletKeeper } from '../../wallet/use-wallet';

interface WalletPlaceProps {
  wallet: WalletKeeper;
  sha256: string;
  theme: NonNullable<WalletOptions['theme']>;
  onSave: (signed: WalletSigned) => Promise<void>;
}

/** Shows the kept wallet for as long as it is mounted. */
export function WalletPlace({ wallet, sha256, theme, onSave }: WalletPlaceProps): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const save = useEffectEvent(onSave);
  const { primary, secondary } = theme;

  useLayoutEffect(() => {
    if (!place.current) return;
    // The button that led here is gone.
    place.current.focus();
    return wallet.show(place.current, {
      hash: `0x${sha256}`,
      projectId: getRegistry().installation.walletConnectProjectId ?? undefined,
      theme: { primary, secondary },
      save: (signed) => save(signed),
    });
  }, [wallet, sha256, primary, secondary]);

  return (
    <div ref={place} className="wallet-place" role="group" aria-label="Tu wallet" tabIndex={-1} />
  );
}
