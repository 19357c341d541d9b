import { useEffect, useState, type ReactElement } from 'react';
import type { SignerView } from '@rubrica/shared/contracts';
import type { SignerApi } from '../api/signer-api';
import { emptyDraft, type Draft } from '../flow/draft';
import { outcomeOf } from '../flow/outcome';
import { useLoaded, type Loaded } from '../flow/use-loaded';
import { useOtherDocuments } from '../flow/use-other-documents';
import { useSeen } from '../flow/use-seen';
import { rewindStepHistory } from '../flow/use-step-history';
import { useStored } from '../flow/use-stored';
import { useWhileVisible } from '../flow/use-while-visible';
import { OutcomeCard } from './outcome-card';
import { OthersLink } from './parts/others-link';
import { ReturnToCompany } from './parts/return-to-company';
import { FailureCard, LoadingCard } from './parts/status-card';
import { SigningSteps } from './steps/signing-steps';

interface DocumentSessionProps {
  api: SignerApi;
  firstView?: SignerView;
  inviteToken: string;
  /** It was opened from the list, and is not the link's own. */
  isFromList: boolean;
  /** Of the last document with one that they signed or declined since the page loaded. */
  returnUrl: string | null;
  onActed: (redirectUrl: string | null) => void;
  onList: () => void;
  onLeave: () => void;
}

type OpenDocumentProps = DocumentSessionProps & { view: SignerView; loaded: Loaded<SignerView> };

function OpenDocument(props: OpenDocumentProps): ReactElement {
  const { api, inviteToken, isFromList, returnUrl, view, loaded, onActed, onList, onLeave } = props;
  const draftName = `draft:${view.document.id}`;
  const [draft, setDraft] = useStored<Draft>('sessionStorage', inviteToken, draftName);
  const [hasActed, setActed] = useState(false);
  const { note } = useSeen(inviteToken);
  const outcome = outcomeOf(view);
  const hasOutcome = outcome !== null;
  const others = useOtherDocuments(api, !hasOutcome);

  useWhileVisible(() => void loaded.reload(), outcome?.pollMs ?? null);

  // A signature's image should not linger in a browser that may be borrowed.
  useEffect(() => {
    if (hasOutcome) setDraft(null);
  }, [hasOutcome, setDraft]);

  useEffect(() => {
    if (hasOutcome) rewindStepHistory();
  }, [hasOutcome]);

  if (outcome) {
    const mayReturn = hasActed && (others === 0 || others === 'unknown');
    return (
      <OutcomeCard api={api} view={view} outcome={outcome} onLeave={onLeave}>
        <OthersLink others={others} isAlwaysShown={others === 'unknown'} onClick={onList} />
        {mayReturn && returnUrl && (
          <ReturnToCompany url={returnUrl} company={view.company.name} isAutomatic={others === 0} />
        )}
      </OutcomeCard>
    );
  }
  return (
    <SigningSteps
      api={api}
      view={view}
      draft={draft ?? emptyDraft(view)}
      onDraft={(change) => setDraft((last) => ({ ...(last ?? emptyDraft(view)), ...change }))}
      onView={loaded.replace}
      reloadView={loaded.reload}
      othersLink={<OthersLink others={others} isAlwaysShown={isFromList} onClick={onList} />}
      onSeen={(reading) => note(view.document.id, reading)}
      onActed={() => {
        setActed(true);
        onActed(view.signer.redirectUrl);
      }}
    />
  );
}

/** One document: the steps while it is their turn, and the outcome otherwise. */
export function DocumentSession(props: DocumentSessionProps): ReactElement {
  const loaded = useLoaded(props.api.view, { first: props.firstView });
  if (loaded.value) return <OpenDocument {...props} view={loaded.value} loaded={loaded} />;
  if (!loaded.error) return <LoadingCard />;
  return (
    <FailureCard error={loaded.error} onRetry={() => void loaded.reload()}>
      <OthersLink others="unknown" isAlwaysShown={props.isFromList} onClick={props.onList} />
    </FailureCard>
  );
}
