import type { ReactElement } from 'react';
import { shortAddress } from '../format';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { DocumentInfo } from './document-info';

interface Props {
  hash: string;
  address: string;
  onSign: () => void;
  onCancel: () => void;
}

export function ConfirmDialog({ hash, address, onSign, onCancel }: Props): ReactElement {
  return (
    <Dialog
      icon="pen"
      title="Solicitud de firma"
      description="Estás a punto de firmar digitalmente este documento"
      onDismiss={onCancel}
    >
      <Notice tone="warning" title="Importante">
        Solo firma si estás seguro de que el documento es correcto y auténtico. Esta acción no se
        puede deshacer.
      </Notice>
      <h3>Información del documento</h3>
      <DocumentInfo hash={hash} />
      <p className="muted">
        Firmarás con <code>{shortAddress(address)}</code>
      </p>
      <div className="row">
        <Button onClick={onCancel}>Cancelar</Button>
        <Button variant="primary" onClick={onSign}>
          Firmar
        </Button>
      </div>
    </Dialog>
  );
}
