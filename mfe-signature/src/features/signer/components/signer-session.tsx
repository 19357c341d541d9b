import { useEffect, type ReactElement } from 'react';
import type { SignerApi } from '../api/signer-api';
import { emptyDraft, type Draft } from '../flow/draft';
import { outcomeOf } from '../flow/outcome';
import { useLoaded } from '../flow/use-loaded';
import { rewindStepHistory } from '../flow/use-step-history';
import { useStored } from '../flow/use-stored';
import { useWhileVisible } from '../flow/use-while-visible';
import { OutcomeCard } from './outcome-card';
import { FailureCard, LoadingCard } from './parts/status-card';
import { SigningSteps } from './steps/signing-steps';
import '../styles/dialog.css';
import '../styles/mark.css';
import '../styles/signing.css';

export { preloadViewer } from '@rubrica/shared/pdf';

interface SignerSessionProps {
  api: SignerApi;
  inviteToken: string;
  onLeave: () => void;
}

/** Everything behind the code: the steps while it is their turn, and the outcome otherwise. */
export function SignerSession({ api, inviteToken, onLeave }: SignerSessionProps): ReactElement {
  const { value: view, error, reload, replace } = useLoaded(api.view);
  const [draft, setDraft] = useStored<Draft>('sessionStorage', inviteToken, 'draft');
  const outcome = view && outcomeOf(view);
  const hasOutcome = outcome !== null;

  useWhileVisible(() => void reload(), outcome?.pollMs ?? null);

  // A signature's image should not linger in a browser that may be borrowed.
  useEffect(() => {
    if (hasOutcome) setDraft(null);
  }, [hasOutcome, setDraft]);

  useEffect(() => {
    if (hasOutcome) rewindStepHistory();
  }, [hasOutcome]);

  if (!view) {
    return error ? <FailureCard error={error} onRetry={() => void reload()} /> : <LoadingCard />;
  }
  if (outcome) return <OutcomeCard api={api} view={view} outcome={outcome} onLeave={onLeave} />;
  return (
    <SigningSteps
      api={api}
      view={view}
      draft={draft ?? emptyDraft(view)}
      onDraft={(change) => setDraft((last) => ({ ...(last ?? emptyDraft(view)), ...change }))}
      onView={replace}
      reloadView={reload}
    />
  );
}
