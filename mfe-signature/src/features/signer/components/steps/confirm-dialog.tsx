import { useState, type MouseEvent, type ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import { normalizeLine, type SignatureSaved, type SignerView } from '@rubrica/shared/contracts';
import { isDropped, SignerProblem } from '../../api/problems';
import { retryDropped, type Retry } from '../../api/retry-dropped';
import type { ServedFile, SignerApi } from '../../api/signer-api';
import { signWithFiel } from '../../fiel/sign-with-fiel';
import type { Draft, Reading } from '../../flow/draft';
import type { Signature } from '../../flow/signature';
import { useAction } from '../../flow/use-action';
import { useChoices } from '../../flow/use-choices';
import { pngOf } from '../../mark/canvas';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { Notice } from '../parts/notice';
import { DocumentFacts } from './document-facts';
import { SigningChoices } from './signing-choices';

const STILL_OFFLINE =
  'No pudimos confirmar tu firma porque falla la conexión. Sigue guardada aquí: vuelve a tocar Firmar.';

/** Signing again with the same certificate would get the same answer. */
const CERTIFICATE_REFUSALS = [
  'fiel_cer_invalid',
  'fiel_is_csd',
  'fiel_expired',
  'fiel_untrusted',
  'fiel_revoked',
  'fiel_wrong_person',
] as const;

interface ConfirmDialogProps {
  api: SignerApi;
  view: SignerView;
  draft: Draft;
  reading: Reading;
  served: ServedFile | null;
  signature: Signature;
  onClose: () => void;
  onAnotherFiel: () => void;
  onRefused: (error: unknown) => void;
  onSigned: (saved: SignatureSaved) => void;
}

export function ConfirmDialog({
  api,
  view,
  draft,
  reading,
  served,
  signature,
  onClose,
  onAnotherFiel,
  onRefused,
  onSigned,
}: ConfirmDialogProps): ReactElement {
  const [isRetrying, setRetrying] = useState(false);
  const [needsAnotherFiel, setNeedsAnotherFiel] = useState(false);
  const choices = useChoices(view);
  const signing = useAction();

  const send = async (): Promise<SignatureSaved> => {
    const retry: Retry = (call) => retryDropped(call, () => setRetrying(true));
    const options = { ...reading, ...(await choices.settle()) };
    if (signature.kind === 'fiel') {
      return signWithFiel({ api, fiel: signature.fiel, served, options, retry });
    }
    const described = { method: draft.method, name: normalizeLine(draft.name) || undefined };
    return retry(() => api.saveGraphic(pngOf(signature.mark), { ...options, ...described }));
  };

  const sign = async (): Promise<void> => {
    try {
      onSigned(await send());
    } catch (error) {
      if (isDropped(error)) throw new SignerProblem(STILL_OFFLINE);
      setNeedsAnotherFiel(isApiError(error, ...CERTIFICATE_REFUSALS));
      onRefused(error);
      throw error;
    } finally {
      setRetrying(false);
    }
  };

  // The second half of a double tap on 'Firmar documento' can land here, and is no consent.
  const confirm = ({ detail: clicks }: MouseEvent): void => {
    if (clicks > 1) return;
    if (needsAnotherFiel) onAnotherFiel();
    else signing.run(sign);
  };
  const label = needsAnotherFiel ? 'Elegir otra' : 'Firmar';

  return (
    <Dialog
      title="Solicitud de firma"
      isLocked={signing.isRunning}
      onClose={onClose}
      actions={
        <>
          <Notice tone="warning">{isRetrying && 'Se perdió la conexión. Reintentando...'}</Notice>
          <Notice tone="error">{signing.problem}</Notice>
          <Button variant="outline" disabled={signing.isRunning} onClick={onClose}>
            Cancelar
          </Button>
          <Button busy={signing.isRunning} onClick={confirm}>
            {signing.isRunning ? 'Procesando...' : label}
          </Button>
        </>
      }
    >
      <p className="muted small">Estás a punto de firmar digitalmente este documento</p>
      <Notice tone="warning">
        <strong>Importante</strong>
        <p>
          Solo firma si estás seguro de que el documento es correcto y auténtico. Esta acción no se
          puede deshacer.
        </p>
      </Notice>
      <p className="consent">{view.consent}</p>
      <DocumentFacts name={view.document.name} sha256={reading.sha256} signature={signature} />
      <SigningChoices choices={choices} disabled={signing.isRunning} />
    </Dialog>
  );
}
