import { clientError, fetchWithin, getRegistry, useQuery } from '@rubrica/shared/api';
import type { Registry } from '@rubrica/shared/contracts';

export type Installation = Registry['installation'];

const TIME_LIMIT_MS = 10_000;
const ASK_AGAIN_MS = 5000;

async function fetchInstallation(): Promise<Installation> {
  const response = await fetchWithin('/registry.json', TIME_LIMIT_MS, { cache: 'no-cache' });
  if (!response.ok) throw clientError('invalid_response', response.status);
  return ((await response.json()) as Registry).installation;
}

/**
 * The shell reads the registry once, but the operator can install SAT's authorities while the tab
 * is open. This asks again, and meanwhile answers the last thing known.
 */
export function useInstallation(): Installation {
  const { data } = useQuery({
    queryKey: ['signature', 'installation'],
    queryFn: fetchInstallation,
    refetchInterval: ({ state }) => state.data?.fielAuthorities !== 'sat' && ASK_AGAIN_MS,
  });
  return data ?? getRegistry().installation;
}
