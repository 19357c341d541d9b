import type { RemoteRoute } from '@rubrica/shared/contracts';
import { restoreSession, useSession } from '@rubrica/shared/session';
import { useTheme } from '@rubrica/shared/theme';
import { Navigate, useLocation } from '@rubrica/shared/ui';
import type { ReactNode } from 'react';
import { LoadingPage, UnreachablePage } from '../pages/status-pages';
import { redirectFor } from './redirect-for';

interface GuardProps {
  access: RemoteRoute['access'];
  children: ReactNode;
}

export function Guard({ access, children }: GuardProps): ReactNode {
  const session = useSession();
  const isThemeLoaded = useTheme((state) => state.isLoaded);
  const location = useLocation();

  if (access === 'public') return children;
  if (session.status === 'idle') {
    if (!session.failure) return <LoadingPage />;
    return <UnreachablePage error={session.failure} onRetry={() => void restoreSession()} />;
  }

  const redirect = redirectFor(access, session, location);
  if (redirect) return <Navigate replace {...redirect} />;
  return access === 'guest' || isThemeLoaded ? children : <LoadingPage />;
}
