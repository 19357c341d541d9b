import type { ReactElement } from 'react';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { ConfirmDialog } from './confirm-dialog';
import { DocumentInfo } from './document-info';
import { SignatureDialog } from './signature-dialog';
import { useSigning, type SigningProps } from './use-signing';

const WAITING = {
  switching: 'Acepta en tu wallet el cambio a la red Ethereum. No tiene costo.',
  signing: 'Confirma la firma en tu wallet. No tiene costo.',
};

export function Signing(props: SigningProps): ReactElement {
  const { wallet, hash } = props;
  const { state, confirm, sign, finish, cancel } = useSigning(props);
  const { step } = state;
  if (step === 'done') return <Notice tone="success" title="Documento firmado" takesFocus />;

  // An external wallet asks for the confirmation itself.
  const isExternal = wallet.kind === 'external';
  const isWaiting = step === 'switching' || step === 'signing';
  return (
    <div className="stack">
      {isExternal && <DocumentInfo hash={hash} />}
      {state.step === 'idle' && state.problem && (
        <Notice tone="error" title="Error firmando mensaje">
          {state.problem}
        </Notice>
      )}
      {isExternal && isWaiting && <Notice tone="info">{WAITING[step]}</Notice>}
      <Button
        variant="primary"
        icon="pen"
        data-next
        busy={isWaiting}
        onClick={isExternal ? () => void sign() : confirm}
      >
        {isExternal ? 'Firmar' : 'Firmar documento'}
      </Button>
      {isExternal && isWaiting && <Button onClick={cancel}>Cancelar</Button>}
      {!isExternal && (step === 'confirming' || isWaiting) && (
        <ConfirmDialog
          hash={hash}
          address={wallet.address}
          onSign={() => void sign()}
          onCancel={cancel}
        />
      )}
      {'signed' in state && (
        <SignatureDialog
          signed={state.signed}
          isExternal={isExternal}
          isSaving={step === 'saving'}
          problem={state.problem}
          onContinue={() => void finish(state.signed)}
          onCancel={cancel}
        />
      )}
    </div>
  );
}
