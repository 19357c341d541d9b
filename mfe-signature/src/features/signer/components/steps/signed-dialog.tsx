import type { ReactElement } from 'react';
import type { SignatureSaved } from '@rubrica/shared/contracts';
import { formatTime } from '../../../../lib/format-time';
import type { Signature } from '../../flow/signature';
import { HolderFacts } from '../fiel/holder-facts';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';

interface SignedDialogProps {
  signature: Signature;
  saved: SignatureSaved;
  onClose: () => void;
}

export function SignedDialog({ signature, saved, onClose }: SignedDialogProps): ReactElement {
  return (
    <Dialog
      title="Firma generada exitosamente"
      onClose={onClose}
      actions={<Button onClick={onClose}>Continuar</Button>}
    >
      <p className="muted">Tu firma digital ha sido creada correctamente</p>
      {signature.kind === 'fiel' ? (
        <>
          <HolderFacts holder={signature.fiel.holder} />
          <p className="muted small">
            Firmaste con tu e.firma, que ya se cerró. No guardamos tu llave ni tu contraseña.
          </p>
        </>
      ) : (
        <div className="mark-preview">
          <img src={signature.mark} alt="Tu firma" />
        </div>
      )}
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
