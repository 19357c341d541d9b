import {
  lazy,
  Suspense,
  useCallback,
  useState,
  type ComponentProps,
  type ReactElement,
} from 'react';
import { decodeToken, isApiError } from '@rubrica/shared/api';
import type { SignerView } from '@rubrica/shared/contracts';
import { CrashBoundary } from '@rubrica/shared/plain';
import { openInvite, type Invite } from '../api/invite-api';
import { isUnauthorized } from '../api/problems';
import { inviteIn } from '../flow/tokens';
import { useLoaded } from '../flow/use-loaded';
import { useSignerPass } from '../flow/use-signer-pass';
import { forgetInvite } from '../flow/use-stored';
import { useVisit } from '../flow/use-visit';
import { AccessSteps } from './access/access-steps';
import { WithdrawnLink } from './access/withdrawn-link';
import { BrandFrame } from './parts/brand-frame';
import { FailureCard, LoadingCard, StatusCard } from './parts/status-card';

// The server cannot tell a link that was cut near its end from one that was withdrawn.
const REFUSED_LINK =
  'Este enlace ya no es válido, o puede que esté incompleto. Si corrigieron tu correo o tu teléfono, solo sirve el del mensaje más reciente: ábrelo desde ahí. ¿Sigue sin abrir? Pide uno nuevo a quien te lo envió.';

type SessionModule = typeof import('./signer-session');

let loadedSession: SessionModule | undefined;
const loadSession = async (): Promise<SessionModule> =>
  (loadedSession = await import('./signer-session'));
const LazySession = lazy(async () => ({ default: (await loadSession()).SignerSession }));

/** A lazy component suspends once even when its code is here, and React then waits 300 ms. */
function Session(props: ComponentProps<typeof LazySession>): ReactElement {
  const [Loaded] = useState(() => loadedSession?.SignerSession ?? LazySession);
  return <Loaded {...props} />;
}

/** Uses the wait for the code. Whatever fails here is tried again when it is needed. */
function preloadSession(): void {
  // The first number that a page formats loads the locale's data.
  void new Intl.NumberFormat('es-MX');
  loadSession().then(
    (session) => session.preloadViewer(),
    () => {},
  );
}

function TokenProblem({ title }: { title: string }): ReactElement {
  return (
    <BrandFrame>
      <StatusCard
        tone="stopped"
        title={title}
        text="El enlace está incompleto. Ábrelo de nuevo desde el mensaje que recibiste."
      >
        <a className="button outline" href="/">
          Volver al inicio
        </a>
      </StatusCard>
    </BrandFrame>
  );
}

function InvitedSigner({ invite }: { invite: Invite }): ReactElement {
  const { api, ending, enter, expire, drop } = useSignerPass(invite.token, 'pass');
  const [firstView, setFirstView] = useState<SignerView>();

  // Leaving forgets the drafts too. A token that merely ends keeps them.
  const leave = (): void => {
    drop();
    forgetInvite(invite.token);
  };

  if (ending === 'withdrawn') return <WithdrawnLink invite={invite} />;
  if (!api) {
    return (
      <AccessSteps
        invite={invite}
        hasExpired={ending === 'expired'}
        onWaiting={preloadSession}
        onVerified={({ token, view }) => {
          setFirstView(view);
          enter(token);
        }}
      />
    );
  }
  return (
    <Suspense fallback={<LoadingCard />}>
      <Session api={api} invite={invite} firstView={firstView} onNewCode={expire} onLeave={leave} />
    </Suspense>
  );
}

function InviteLoader({ token }: { token: string }): ReactElement {
  const [isWithdrawn, setWithdrawn] = useState(false);
  const load = useCallback(() => openInvite(token, () => setWithdrawn(true)), [token]);
  const { value: invite, error, reload } = useLoaded(load);

  const content = (): ReactElement => {
    if (invite && isWithdrawn) return <WithdrawnLink invite={invite} />;
    if (invite) return <InvitedSigner invite={invite} />;
    if (error === null) return <LoadingCard />;
    if (isUnauthorized(error) || isApiError(error, 'document_not_found')) {
      return <StatusCard tone="stopped" title="Enlace no válido" text={REFUSED_LINK} />;
    }
    return <FailureCard error={error} onRetry={() => void reload()} />;
  };

  return (
    <BrandFrame company={invite?.view.company} privacyNoticeUrl={invite?.view.privacyNoticeUrl}>
      <CrashBoundary
        fallback={(crash) => <FailureCard error={crash} onRetry={() => window.location.reload()} />}
      >
        {content()}
      </CrashBoundary>
    </BrandFrame>
  );
}

/** `/advanced-signature/sign?token=`: from the invite to the signed PDF. */
export function SignerPage({ token }: { token: string | null }): ReactElement {
  const invite = token && inviteIn(token);
  const visit = useVisit(invite);
  if (!invite) return <TokenProblem title="No hay token proporcionado" />;
  if (!decodeToken(invite)) return <TokenProblem title="Token inválido" />;
  return <InviteLoader key={visit} token={invite} />;
}
