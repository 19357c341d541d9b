import { useEffect, useRef, type ReactElement } from 'react';
import type { WalletOptions } from '../public/mount';
import { Selector } from '../selector/selector';
import { useWallet } from '../selector/use-wallet';
import { Signing } from '../signing/signing';
import { useDocument } from '../signing/use-document';
import { Notice } from '../ui/notice';
import type { Emit } from './emit';
import { themeVariables } from './theme';

export function Widget({ options, emit }: { options: WalletOptions; emit: Emit }): ReactElement {
  const choice = useWallet(options, emit);
  const reading = useDocument(options, emit);
  const { wallet } = choice;

  // Choosing or leaving a wallet removes the button that had the focus.
  const root = useRef<HTMLDivElement>(null);
  const kind = wallet?.kind;
  const previousKind = useRef(kind);
  useEffect(() => {
    if (previousKind.current === kind) return;
    previousKind.current = kind;
    const next = root.current?.querySelector<HTMLElement>('[data-next]');
    if (next) next.focus();
    else if (document.activeElement === document.body) {
      root.current?.querySelector('button')?.focus();
    }
  }, [kind]);

  return (
    <div ref={root} className="widget stack" lang="es-MX" style={themeVariables(options.theme)}>
      <Selector key={options.hash} choice={choice} />
      {reading?.problem && <Notice tone="error">{reading.problem}</Notice>}
      {wallet && !reading && <Notice tone="info">Leyendo el documento...</Notice>}
      {wallet && reading?.hash === null && (
        <Notice tone="info">Aún no hay un documento para firmar.</Notice>
      )}
      {wallet && reading?.hash && (
        <Signing
          // A signature, or a request for one, outlives neither its document nor its account.
          key={`${reading.hash} ${wallet.address}`}
          wallet={wallet}
          hash={reading.hash}
          save={options.save}
          emit={emit}
        />
      )}
    </div>
  );
}
