export const PATHS = {
  list: '/advanced-signature/company',
  create: '/advanced-signature/company/new',
  details: '/advanced-signature/company/details/:id',
  verify: '/advanced-signature/verify',
  search: '/advanced-signature/search',
  timestamp: '/timestamp',
  sign: '/advanced-signature/sign',
} as const;

export function detailsPath(id: string): string {
  return PATHS.details.replace(':id', id);
}
