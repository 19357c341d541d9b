import { WalletError } from '../errors';
import type { Library } from './create-library';

const LIMIT_MS = 20_000;
const NO_SERVICE = 'Wallet Connect no responde. Intenta de nuevo, o elige otra wallet.';

/** The library shows nothing until its wallet directory answers or fails, however long that is. */
export function show(library: Library): Promise<void> {
  if (library.isOpen()) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const stop = library.subscribeState(({ open }) => open && finish(resolve));
    const timer = setTimeout(
      () => finish(() => reject(new WalletError('load_failed', NO_SERVICE))),
      LIMIT_MS,
    );
    function finish(settle: () => void): void {
      clearTimeout(timer);
      stop();
      settle();
    }
    void library.open();
  });
}

/** The library neither takes the focus nor gives it back. Answers what gives it back. */
export function takeFocus(): () => void {
  let before = document.activeElement;
  while (before?.shadowRoot?.activeElement) before = before.shadowRoot.activeElement;
  const modal = document.querySelector('w3m-modal');
  requestAnimationFrame(() => modal?.shadowRoot?.querySelector<HTMLElement>('wui-card')?.focus());
  return () => {
    const isLost = document.activeElement === document.body || document.activeElement === modal;
    if (isLost && before instanceof HTMLElement) before.focus();
  };
}
