import { Fragment, useState, type ReactElement } from 'react';
import { Button } from '../ui/button';
import { CopyBox } from '../ui/copy-box';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import type { Account } from '../wallet';
import { KeystoreDownload } from './keystore-download';

interface Props {
  account: Account;
  onAnother: () => void;
  onImport: () => void;
  onContinue: () => void;
  onCancel: () => void;
}

export function CreateDialog(props: Props): ReactElement {
  const { account, onAnother, onImport, onContinue, onCancel } = props;
  // Going on would stop the encryption, and lose the file that the person is counting on.
  const [isEncrypting, setEncrypting] = useState(false);
  return (
    <Dialog
      icon="wallet"
      title="Crear nueva Wallet o importar"
      description="Esta wallet se creó en tu dispositivo"
      onDismiss={onCancel}
    >
      <Fragment key={account.address}>
        <CopyBox
          label="Dirección"
          value={account.address}
          copied="Dirección de la wallet copiada"
          failed="No se pudo copiar la dirección"
        />
        <CopyBox
          label="Clave privada"
          value={account.privateKey}
          copied="Clave privada copiada"
          failed="No se pudo copiar la llave"
        />
        <Notice tone="warning">
          Guarde la clave privada en un lugar seguro. No la conservamos: se pierde al recargar o
          salir de esta página, y quien la tenga puede firmar con ella.
        </Notice>
        <KeystoreDownload account={account} onBusy={setEncrypting} />
      </Fragment>
      <Button variant="primary" busy={isEncrypting} onClick={onContinue}>
        Continuar a firmar
      </Button>
      <div className="row tight">
        <Button variant="text" onClick={onAnother}>
          Crear otra
        </Button>
        <Button variant="text" onClick={onImport}>
          Importar
        </Button>
        <Button variant="text" onClick={onCancel}>
          Cancelar
        </Button>
      </div>
    </Dialog>
  );
}
