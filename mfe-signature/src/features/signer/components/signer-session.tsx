import { lazy, Suspense, useState, type ReactElement } from 'react';
import type { SignerView } from '@rubrica/shared/contracts';
import type { Invite } from '../api/invite-api';
import type { SignerApi } from '../api/signer-api';
import { useSignerPass } from '../flow/use-signer-pass';
import { useStored } from '../flow/use-stored';
import { DocumentSession } from './document-session';
import { LoadingCard } from './parts/status-card';
import '../styles/dialog.css';
import '../styles/mark.css';
import '../styles/signing.css';

export { preloadViewer } from '@rubrica/shared/pdf';

const Sitting = lazy(async () => ({
  default: (await import(/* webpackChunkName: "sitting" */ './sitting/sitting')).Sitting,
}));

const ENDINGS = {
  expired: 'El documento que tenías abierto se cerró por inactividad. Ábrelo de nuevo.',
  withdrawn:
    'El documento que tenías abierto ya no está dirigido a este correo o teléfono, porque quien lo envió corrigió la invitación.',
};

interface SignerSessionProps {
  /** For the link's own document. */
  api: SignerApi;
  invite: Invite;
  /** That document's state, if it came with the token. */
  firstView?: SignerView;
  onNewCode: () => void;
  onLeave: () => void;
}

/** Everything behind the code: the link's document, the list of pending ones, or one of those. */
export function SignerSession({
  api,
  invite,
  firstView,
  onNewCode,
  onLeave,
}: SignerSessionProps): ReactElement {
  const [isListing, setListing] = useStored<true>('sessionStorage', invite.token, 'listing');
  // In the list they may sign it, so from then on its state is asked for.
  const [hasListed, setHasListed] = useState(isListing !== null);
  const other = useSignerPass(invite.token, 'other-pass');
  // Never stored, so that a later visit stays on this page.
  const [returnUrl, setReturnUrl] = useState<string | null>(null);
  const onActed = (url: string | null): void => setReturnUrl((last) => url ?? last);

  const open = async (documentId: string): Promise<void> => {
    if (documentId !== invite.view.document.id) return other.enter(await api.exchange(documentId));
    other.drop();
    setListing(null);
  };

  if (isListing && !other.api) {
    return (
      <Suspense fallback={<LoadingCard />}>
        <Sitting
          api={api}
          invite={invite}
          notice={other.ending && ENDINGS[other.ending]}
          returnUrl={returnUrl}
          onActed={onActed}
          onOpen={open}
          onNewCode={onNewCode}
          onLeave={onLeave}
        />
      </Suspense>
    );
  }
  return (
    <DocumentSession
      key={other.api ? 'other' : 'own'}
      api={other.api ?? api}
      firstView={hasListed || other.api ? undefined : firstView}
      inviteToken={invite.token}
      isFromList={other.api !== null}
      returnUrl={returnUrl}
      onActed={onActed}
      onList={() => {
        other.drop();
        setListing(true);
        setHasListed(true);
      }}
      onLeave={onLeave}
    />
  );
}
