import {
  clientError,
  identityApi,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@rubrica/shared/api';
import type { Company, CompanyKeys } from '@rubrica/shared/contracts';

const KEYS = ['company', 'keys'];

type CurrentKeys = CompanyKeys & Pick<Company, 'oldKeysWorkUntil'>;

async function fetchKeys(): Promise<CurrentKeys> {
  const [keys, { oldKeysWorkUntil }] = await Promise.all([
    identityApi.get<CompanyKeys>('company/keys'),
    identityApi.get<Company>('company/'),
  ]);
  if (keys.public_key && keys.secret_key) return { ...keys, oldKeysWorkUntil };
  throw clientError('keys_not_generated');
}

export function useKeys(): UseQueryResult<CurrentKeys> {
  return useQuery({ queryKey: KEYS, queryFn: fetchKeys });
}

/** Takes the hours for which the old pair goes on working. */
export function useRotateKeys(): UseMutationResult<CompanyKeys, Error, number> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (graceHours) =>
      identityApi.post<CompanyKeys>('company/keys/rotate', { graceHours }),
    onSuccess: (keys) => client.setQueryData(KEYS, { ...keys, oldKeysWorkUntil: null }),
    // After an error too: the keys may have changed and only the answer been lost.
    onSettled: () => client.invalidateQueries({ queryKey: KEYS }),
  });
}
