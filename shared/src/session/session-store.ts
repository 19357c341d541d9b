import { create } from 'zustand';
import { queryClient } from '../api/query-client';
import type { Company, User } from '../contracts';
import { applyTheme } from '../theme';

export interface Session {
  /** `idle` until we know whether anyone is logged in. */
  status: 'idle' | 'loaded';
  user: User | null;
  company: Company | null;
  /** Why the status is still `idle`, when the server could not be asked. */
  failure: Error | null;
  /** How the last session of this page ended. */
  ending: 'logout' | 'expiry' | null;
}

export const useSession = create<Session>(() => ({
  status: 'idle',
  user: null,
  company: null,
  failure: null,
  ending: null,
}));

type Identity = Pick<Session, 'user' | 'company'> & Partial<Pick<Session, 'ending'>>;

export function settleSession({ user, company, ending = null }: Identity): void {
  const previous = useSession.getState().user;
  if (previous && previous.id !== user?.id) queryClient.clear();
  applyTheme({
    primary: company?.settings.primary_color,
    secondary: company?.settings.secondary_color,
  });
  useSession.setState({ status: 'loaded', user, company, ending, failure: null });
}
