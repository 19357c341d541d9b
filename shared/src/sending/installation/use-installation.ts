import { getRegistry, useQuery } from '@rubrica/shared/api';
import type { Registry } from '@rubrica/shared/contracts';
import { fetchRegistry } from './registry';

export type Installation = Registry['installation'];

const ASK_AGAIN_MS = 5000;

/**
 * The shell reads the registry once, but the operator can install SAT's authorities while the tab
 * is open. This asks again, and meanwhile answers the last thing known.
 */
export function useInstallation(): Installation {
  const { data } = useQuery({
    queryKey: ['installation'],
    queryFn: async () => (await fetchRegistry()).installation,
    refetchInterval: ({ state }) => state.data?.fielAuthorities !== 'sat' && ASK_AGAIN_MS,
  });
  return data ?? getRegistry().installation;
}
