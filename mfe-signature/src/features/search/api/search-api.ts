import {
  contractsApi,
  isApiError,
  keepPreviousData,
  useQuery,
  type UseQueryResult,
} from '@rubrica/shared/api';
import {
  CODE_RULES,
  type FoundDocument,
  type Page,
  type TokenAnswer,
} from '@rubrica/shared/contracts';

const PAGE_SIZE = 10;

const urlOf = (email: string): string =>
  `advanced-signature/find/email/${encodeURIComponent(email)}`;

/** Answers when another code may be asked for. Asking too soon leaves the last code in force. */
export async function requestCode(email: string): Promise<number> {
  const seconds = await contractsApi
    .post<{ retryAfter: number }>(`${urlOf(email)}/code`, undefined, { token: null })
    .then(
      ({ retryAfter }) => retryAfter,
      (error: unknown) => {
        if (!isApiError(error, 'code_cooldown')) throw error;
        return error.retryAfterSeconds ?? CODE_RULES.cooldownSeconds;
      },
    );
  return Date.now() + seconds * 1000;
}

export async function verifyCode(email: string, code: string): Promise<string> {
  const url = `${urlOf(email)}/verify`;
  return (await contractsApi.post<TokenAnswer>(url, { code }, { token: null })).token;
}

export function useFoundDocuments(
  email: string,
  token: string,
  page: number,
): UseQueryResult<Page<FoundDocument>> {
  const params = { page, take: PAGE_SIZE };
  return useQuery({
    queryKey: ['signature', 'found', email, token, page],
    queryFn: ({ signal }) =>
      contractsApi.get<Page<FoundDocument>>(urlOf(email), { token, params, signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
