import type { ReactElement } from 'react';
import type { SignatureSaved } from '@rubrica/shared/contracts';
import { formatTime } from '../../../../lib/format-time';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';

interface SignedDialogProps {
  mark: string;
  saved: SignatureSaved;
  onClose: () => void;
}

export function SignedDialog({ mark, saved, onClose }: SignedDialogProps): ReactElement {
  return (
    <Dialog
      title="Firma generada exitosamente"
      onClose={onClose}
      actions={<Button onClick={onClose}>Continuar</Button>}
    >
      <p className="muted">Tu firma digital ha sido creada correctamente</p>
      <div className="mark-preview">
        <img src={mark} alt="Tu firma" />
      </div>
      <dl className="facts">
        <dt>Fecha</dt>
        <dd>{formatTime(saved.signedAt)}</dd>
        <dt>Folio</dt>
        <dd>
          <code>{saved.signatureId}</code>
        </dd>
      </dl>
    </Dialog>
  );
}
