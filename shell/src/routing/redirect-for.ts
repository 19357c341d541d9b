import type { RemoteRoute } from '@rubrica/shared/contracts';
import { mayEnter } from '@rubrica/shared/federation';
import type { Session } from '@rubrica/shared/session';
import { PATHS } from './paths';

/** Kept in the login page's history entry, so it survives a reload and no link can set it. */
export interface LoginState {
  wanted: string;
}

export interface Redirect {
  to: string;
  state?: LoginState;
}

interface Place {
  pathname: string;
  search: string;
  hash: string;
  state: unknown;
}

/** Where a loaded session must go instead of this place, or null when it may stay. */
export function redirectFor(
  access: RemoteRoute['access'],
  session: Session,
  place: Place,
): Redirect | null {
  if (mayEnter(access, session)) return null;
  if (!session.user) {
    // After a logout, the next person should not land on the last one's page.
    if (session.ending === 'logout') return { to: PATHS.login };
    return { to: PATHS.login, state: { wanted: place.pathname + place.search + place.hash } };
  }
  if (!session.company) return { to: PATHS.createCompany };
  return { to: (place.state as LoginState | null)?.wanted ?? PATHS.dashboard };
}
