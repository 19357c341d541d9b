import { contractsApi, isApiError, useQuery, type UseQueryResult } from '@rubrica/shared/api';
import type { Lookup, Stamp } from '@rubrica/shared/contracts';
import type { LookupKind } from '../../../lib/public-links';

async function lookUp(kind: LookupKind, value: string, signal: AbortSignal): Promise<Lookup> {
  const options = { token: null, signal };
  try {
    if (kind !== 'timestamp') {
      return await contractsApi.get<Lookup>(`advanced-signature/verify/${kind}/${value}`, options);
    }
    return {
      document: null,
      stamps: [await contractsApi.get<Stamp>(`timestamp/${value}`, options)],
    };
  } catch (error) {
    // A proxy's own 404 page says nothing about our records.
    const isAbsent = isApiError(error) && error.status === 404 && error.code !== 'invalid_response';
    if (isAbsent) return { document: null, stamps: [] };
    throw error;
  }
}

/** Finding nothing is an empty answer, not an error. */
export function useLookup(kind: LookupKind, value: string): UseQueryResult<Lookup> {
  return useQuery({
    queryKey: ['signature', 'lookup', kind, value],
    queryFn: ({ signal }) => lookUp(kind, value, signal),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
}
