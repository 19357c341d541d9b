import { useEffect, useState } from 'react';
import { loadMount } from './load-mount';
import type { MountWallet, MountedWallet, WalletOptions } from './seam';

/** One wallet, which outlives the screens that show it: a created key exists nowhere else. */
export interface WalletKeeper {
  /** Downloads and mounts it, once. A failure is forgotten, so the next call tries again. */
  open: (options: WalletOptions) => Promise<void>;
  /** Answers what takes it off screen again, dropping any signature and keeping the key. */
  show: (place: HTMLElement, options: WalletOptions) => () => void;
  close: () => void;
}

function createKeeper(): WalletKeeper {
  const element = document.createElement('div');
  let mount: MountWallet | null = null;
  let mounted: MountedWallet | null = null;
  let closings = 0;

  return {
    async open(options) {
      const closingsBefore = closings;
      mount ??= await loadMount();
      if (closings === closingsBefore) mounted ??= mount(element, options);
    },
    show(place, options) {
      place.append(element);
      mounted?.update(options);
      return () => {
        mounted?.update({ theme: options.theme });
        element.remove();
      };
    },
    close() {
      closings += 1;
      mounted?.unmount();
      mounted = null;
    },
  };
}

export function useWallet(): WalletKeeper {
  const [keeper] = useState(createKeeper);
  useEffect(() => keeper.close, [keeper]);
  return keeper;
}
