import type { ReactElement } from 'react';
import { environmentOf, shortAddress, signatureLines } from '../format';
import type { WalletSigned } from '../public/mount';
import { Button } from '../ui/button';
import { CopyBox } from '../ui/copy-box';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';

interface Props {
  signed: WalletSigned;
  isExternal: boolean;
  isSaving: boolean;
  problem?: string;
  onContinue: () => void;
  onCancel: () => void;
}

const LOCAL = {
  title: 'Firma generada exitosamente',
  description: 'Tu firma digital ha sido creada correctamente',
};
const EXTERNAL = { title: 'Firma exitosa', description: 'Tu wallet firmó el documento' };

export function SignatureDialog(props: Props): ReactElement {
  const { signed, isExternal, isSaving, problem, onContinue, onCancel } = props;
  // 'Firma exitosa' cannot be dismissed, unless a save that keeps failing would trap the signer.
  const canCancel = !isSaving && (!isExternal || Boolean(problem));
  return (
    <Dialog
      icon="check"
      {...(isExternal ? EXTERNAL : LOCAL)}
      onDismiss={canCancel ? onCancel : undefined}
    >
      <div className="box">
        <div className="grow">
          <p className="label">Wallet</p>
          <code>{shortAddress(signed.wallet)}</code>
        </div>
        {isExternal && <span className="badge">{environmentOf(location.hostname)}</span>}
      </div>
      <CopyBox
        label="Firma"
        value={signed.signature}
        shown={signatureLines(signed.signature).join('\n')}
        copied="Firma copiada"
        failed="No se pudo copiar la firma"
      />
      {problem ? (
        <Notice tone="error">{problem}</Notice>
      ) : (
        <p className="muted">Falta un paso: tu firma se entrega al continuar.</p>
      )}
      <div className="row">
        {problem && <Button onClick={onCancel}>Cancelar</Button>}
        <Button variant="primary" busy={isSaving} onClick={onContinue}>
          {isSaving ? 'Procesando...' : 'Continuar'}
        </Button>
      </div>
    </Dialog>
  );
}
