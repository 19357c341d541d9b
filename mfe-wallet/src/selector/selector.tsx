import { useState, type ReactElement } from 'react';
import { loadKeys } from '../keys/load-keys';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import type { Account, LocalWallet } from '../wallet';
import { ActiveWallet } from './active-wallet';
import { CreateDialog } from './create-dialog';
import { ImportDialog } from './import-dialog';
import { ModalButton } from './modal-button';
import { useTask } from './use-task';
import type { WalletChoice } from './use-wallet';

export function Selector({ choice }: { choice: WalletChoice }): ReactElement {
  const { wallet, connectors, pending, news, connect, choose } = choice;
  const [dialog, setDialog] = useState<Account | 'import' | null>(null);
  const task = useTask();
  const problem = task.problem ?? choice.problem;

  function create(): void {
    // It would open under the dialog, out of reach.
    choice.dismissModal();
    task.run(async (_onPercent, signal) => {
      const keys = await loadKeys();
      if (!signal.aborted) setDialog(keys.createAccount());
    });
  }

  function open(next: typeof dialog): void {
    task.stop();
    choice.dismissModal();
    setDialog(next);
  }

  function use(local: LocalWallet): void {
    open(null);
    choose(local);
  }

  return (
    <div className="stack">
      {news && <Notice tone="info">{news}</Notice>}
      {wallet ? (
        <ActiveWallet wallet={wallet} onLeave={() => choose(null)} />
      ) : (
        <>
          <p className="muted">Elige la wallet con la que vas a firmar. No tiene costo.</p>
          {connectors.map((connector, index) => (
            <Button
              key={index}
              icon={connector.icon ? undefined : 'wallet'}
              onClick={() => void connect(connector)}
            >
              {connector.icon && <img src={connector.icon} alt="" />}
              Conectar {connector.name}
            </Button>
          ))}
        </>
      )}
      {wallet?.kind === 'created' && (
        <p className="label">
          Esta wallet se pierde al quitarla, recargar o salir. Si aún no guardas su clave, está en
          «Cambiar».
        </p>
      )}
      <ModalButton choice={choice} />
      {pending && <Notice tone="info">Acepta la conexión en {pending.name}.</Notice>}
      {problem && <Notice tone="error">{problem}</Notice>}
      {wallet?.kind !== 'external' && (
        <div className="row">
          <Button
            icon={wallet ? 'wallet' : 'plus'}
            busy={task.percent !== null}
            // Shows a created wallet again, since its key may not have been saved yet.
            onClick={wallet?.kind === 'created' ? () => open(wallet) : create}
          >
            {wallet ? 'Cambiar' : 'Crear wallet'}
          </Button>
          <Button icon="key" onClick={() => open('import')}>
            Importar
          </Button>
        </div>
      )}
      {dialog === 'import' && (
        <ImportDialog
          onImport={(account) => use({ ...account, kind: 'imported' })}
          onCancel={() => open(null)}
        />
      )}
      {dialog && dialog !== 'import' && (
        <CreateDialog
          account={dialog}
          onAnother={create}
          onImport={() => open('import')}
          onContinue={() => use({ ...dialog, kind: 'created' })}
          onCancel={() => open(null)}
        />
      )}
    </div>
  );
}
