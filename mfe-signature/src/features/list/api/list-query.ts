import { normalizeLine, type DocumentQuery, type DocumentStatus } from '@rubrica/shared/contracts';
import { DOCUMENT_STATUS_LABELS } from '@rubrica/shared/ui';

const TAKE = 10;
const LAST_PAGE = 1_000_000;
export const LONGEST_SEARCH = 200;

export const STATUSES = Object.keys(DOCUMENT_STATUS_LABELS) as DocumentStatus[];

/** Anyone can edit a URL, so whatever the server would refuse is dropped. */
export function readListQuery(params: URLSearchParams): DocumentQuery {
  const page = Number(params.get('page'));
  return {
    page: Number.isInteger(page) && page >= 1 && page <= LAST_PAGE ? page : 1,
    take: TAKE,
    search: normalizeLine(params.get('search') ?? '').slice(0, LONGEST_SEARCH) || undefined,
    status: STATUSES.find((status) => status === params.get('status')),
  };
}

export function writeListQuery({ page, search, status }: DocumentQuery): URLSearchParams {
  return new URLSearchParams({
    ...(search && { search }),
    ...(status && { status }),
    ...(page > 1 && { page: String(page) }),
  });
}
