import {
  lazy,
  Suspense,
  useCallback,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { isApiError } from '@rubrica/shared/api';
import type { SignatureSaved, SignerView } from '@rubrica/shared/contracts';
import { isUnverified, problemOf } from '../../api/problems';
import type { SignerApi } from '../../api/signer-api';
import { useFiel } from '../../fiel/use-fiel';
import { currentStep, hasFieldsToFill, stepsOf, type Draft, type Reading } from '../../flow/draft';
import type { Signature } from '../../flow/signature';
import { useLoaded } from '../../flow/use-loaded';
import { useSigningCode } from '../../flow/use-signing-code';
import { useStepHistory } from '../../flow/use-step-history';
import { waysOf } from '../../flow/ways';
import { useWallet } from '../../wallet/use-wallet';
import { useWalletListing } from '../../wallet/use-wallet-listing';
import { FieldsStep } from '../fields/fields-step';
import { Button } from '../parts/button';
import { LoadingCard } from '../parts/status-card';
import { WalletPanel } from '../wallet/wallet-panel';
import { ConfirmDialog } from './confirm-dialog';
import { DeclineDialog } from './decline-dialog';
import { ReadStep } from './read-step';
import { SignStep } from './sign-step';
import { SignedDialog } from './signed-dialog';

const IdentityStep = lazy(async () => ({
  default: (await import(/* webpackChunkName: "identity" */ '../identity/identity-step'))
    .IdentityStep,
}));

interface SigningStepsProps {
  api: SignerApi;
  view: SignerView;
  draft: Draft;
  onDraft: (change: Partial<Draft>) => void;
  onView: (view: SignerView) => void;
  reloadView: () => Promise<void>;
  /** Leads to the person's other documents. */
  othersLink: ReactNode;
  onSeen: (reading: Reading) => void;
  /** They signed or declined here, just now. */
  onActed: () => void;
}

type OpenDialog =
  | { name: 'decline' }
  | { name: 'confirm'; signature: Signature }
  | { name: 'signed'; signature: Signature; saved: SignatureSaved };

/** Read, prove who they are, fill, make a mark or open a FIEL or a wallet, confirm. */
export function SigningSteps({
  api,
  view,
  draft,
  onDraft,
  onView,
  reloadView,
  othersLink,
  onSeen,
  onActed,
}: SigningStepsProps): ReactElement {
  const step = currentStep(view, draft);
  const steps = stepsOf(view);
  const position = steps.indexOf(step);
  const progress = `Paso ${position + 1} de ${steps.length}`;
  const [servedFraction, setServedFraction] = useState(0);
  const loadFile = useCallback(() => api.file(setServedFraction), [api]);
  const hasPreview = step === 'fields' && draft.reading?.viewer === 'shown';
  const served = useLoaded(loadFile, { isWanted: step === 'read' || hasPreview });
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const [rereadReason, setRereadReason] = useState<string | null>(null);
  // Held above the steps, so that reading a changed document again leaves them open.
  const fiel = useFiel();
  const wallet = useWallet();
  const listing = useWalletListing();
  const ways = waysOf(view, listing.isListed);

  // The document may close between reading its state and asking for its file.
  useEffect(() => {
    if (isApiError(served.error, 'document_closed')) void reloadView();
  }, [served.error, reloadView]);

  useStepHistory(position, (wanted) => {
    // Back closes an open dialog and no more. After the last one there is no step to stay on.
    if (dialog) return dialog.name === 'signed';
    const asked = steps[wanted];
    if (!asked || currentStep(view, { ...draft, step: asked }) !== asked) return false;
    onDraft({ step: asked });
    return true;
  });

  const goBack = (): void => onDraft({ step: steps[position - 1] ?? 'read' });
  const stepAhead = hasFieldsToFill(view, draft) ? 'fields' : 'mark';
  const decline = (): void => setDialog({ name: 'decline' });
  const closeDialog = (): void => setDialog(null);

  /** A refusal means that the document moved on, so the page catches up with it. */
  const onRefused = (error: unknown): void => {
    if (isApiError(error, 'document_changed', 'document_unread')) {
      served.replace(null);
      onDraft({ step: 'read', reading: null });
      setRereadReason(problemOf(error));
      closeDialog();
    }
    if (isApiError(error, 'fields_missing') || isUnverified(error)) closeDialog();
    void reloadView();
  };

  const code = useSigningCode({ api, view, draft, onDraft, onView, onRefused });

  /** Shows the outcome from the answer in hand, in case the connection drops again. */
  const finish = ({ status, signedAt }: SignatureSaved): void => {
    onActed();
    onView({
      ...view,
      document: { ...view.document, status, signedCount: view.document.signedCount + 1 },
      signer: { ...view.signer, status: 'signed', signedAt },
    });
    void reloadView();
  };

  /** Another tab, or a try whose answer was lost, may have signed with a different mark. */
  const onSigned = (signature: Signature, saved: SignatureSaved): void => {
    fiel.close();
    if (saved.isThisMark) setDialog({ name: 'signed', signature, saved });
    else finish(saved);
  };

  return (
    <>
      {step === 'read' && (
        <ReadStep
          view={view}
          served={served}
          servedFraction={servedFraction}
          progress={progress}
          notice={ways.obstacle ?? rereadReason}
          aside={othersLink}
          wayOut={
            <Button variant="text" onClick={decline}>
              Rechazar
            </Button>
          }
          onSeen={onSeen}
          onRead={(reading) => {
            setRereadReason(null);
            onDraft({ reading, fieldKey: null, step: stepAhead });
          }}
        />
      )}
      {step === 'identity' && (
        <Suspense fallback={<LoadingCard />}>
          <IdentityStep
            api={api}
            view={view}
            progress={progress}
            reloadView={reloadView}
            onRefused={onRefused}
            onDone={() => onDraft({ step: stepAhead })}
          >
            {othersLink}
            <Button variant="text" onClick={goBack}>
              Volver al documento
            </Button>
            <Button variant="text" onClick={decline}>
              Rechazar el documento
            </Button>
          </IdentityStep>
        </Suspense>
      )}
      {step === 'fields' && (
        <FieldsStep
          api={api}
          view={view}
          draft={draft}
          file={hasPreview && !served.error ? (served.value?.file ?? 'loading') : null}
          progress={progress}
          onDraft={onDraft}
          onView={onView}
          onBack={goBack}
          onRefused={onRefused}
        />
      )}
      {step === 'mark' && (
        <SignStep
          view={view}
          ways={ways}
          draft={draft}
          fiel={fiel}
          walletPanel={
            draft.reading && (
              <WalletPanel
                api={api}
                view={view}
                wallet={wallet}
                code={code}
                name={draft.name}
                reading={draft.reading}
                served={served.value}
                isOnlyWay={ways.kinds.length === 1}
                onBack={goBack}
                onRefused={onRefused}
                // The wallet has shown its own dialog of success.
                onSigned={finish}
              />
            )
          }
          progress={progress}
          onDraft={onDraft}
          onBack={goBack}
          onReady={(signature) => setDialog({ name: 'confirm', signature })}
          recheck={async () => void (await Promise.all([reloadView(), listing.recheck()]))}
        />
      )}
      {dialog?.name === 'decline' && (
        <DeclineDialog
          api={api}
          view={view}
          onClose={closeDialog}
          onDeclined={onActed}
          onAnswered={reloadView}
        />
      )}
      {dialog?.name === 'confirm' && draft.reading && (
        <ConfirmDialog
          api={api}
          view={view}
          draft={draft}
          reading={draft.reading}
          served={served.value}
          signature={dialog.signature}
          code={code}
          onClose={closeDialog}
          onAnotherFiel={() => {
            closeDialog();
            fiel.reset();
          }}
          onRefused={onRefused}
          onSigned={(saved) => onSigned(dialog.signature, saved)}
        />
      )}
      {dialog?.name === 'signed' && (
        <SignedDialog
          signature={dialog.signature}
          saved={dialog.saved}
          onClose={() => finish(dialog.saved)}
        />
      )}
    </>
  );
}
