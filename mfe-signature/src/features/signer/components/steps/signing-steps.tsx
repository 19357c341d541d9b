import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import type { Reading } from '../../flow/draft';
import { useSteps, type StepsOptions } from '../../flow/use-steps';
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

interface SigningStepsProps extends StepsOptions {
  /** Leads to the person's other documents. */
  othersLink: ReactNode;
  onSeen: (reading: Reading) => void;
}

/** Read, prove who they are, fill, make a mark or open a FIEL or a wallet, confirm. */
export function SigningSteps(props: SigningStepsProps): ReactElement {
  const { api, view, draft, onDraft, onView, reloadView, othersLink, onSeen, onActed } = props;
  const flow = useSteps(props);
  const { step, progress, served, dialog, fiel, ways, code, goBack, onRefused, closeDialog } = flow;

  return (
    <>
      {step === 'read' && (
        <ReadStep
          view={view}
          served={served}
          servedFraction={flow.servedFraction}
          progress={progress}
          notice={ways.obstacle ?? flow.rereadReason}
          aside={othersLink}
          wayOut={
            <Button variant="text" onClick={flow.decline}>
              Rechazar
            </Button>
          }
          onSeen={onSeen}
          onRead={flow.onRead}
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
            onDone={flow.goAhead}
          >
            {othersLink}
            <Button variant="text" onClick={goBack}>
              Volver al documento
            </Button>
            <Button variant="text" onClick={flow.decline}>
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
          file={flow.hasPreview && !served.error ? (served.value?.file ?? 'loading') : null}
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
                wallet={flow.wallet}
                code={code}
                name={draft.name}
                reading={draft.reading}
                served={served.value}
                isOnlyWay={ways.kinds.length === 1}
                onBack={goBack}
                onRefused={onRefused}
                // The wallet has shown its own dialog of success.
                onSigned={flow.finish}
              />
            )
          }
          progress={progress}
          onDraft={onDraft}
          onBack={goBack}
          onReady={flow.confirm}
          recheck={flow.recheck}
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
          onSigned={(saved) => flow.onSigned(dialog.signature, saved)}
        />
      )}
      {dialog?.name === 'signed' && (
        <SignedDialog
          signature={dialog.signature}
          saved={dialog.saved}
          onClose={() => flow.finish(dialog.saved)}
        />
      )}
    </>
  );
}
