export const PATHS = {
  list: '/advanced-signature/company',
  create: '/advanced-signature/company/new',
  details: '/advanced-signature/company/details/:id',
  proceedings: '/advanced-signature/company/proceeding/list',
  proceeding: '/advanced-signature/company/proceeding/details/:id',
  verify: '/advanced-signature/verify',
  search: '/advanced-signature/search',
  timestamp: '/timestamp',
  sign: '/advanced-signature/sign',
} as const;

export function detailsPath(id: string): string {
  return PATHS.details.replace(':id', id);
}

export function proceedingPath(id: string): string {
  return PATHS.proceeding.replace(':id', id);
}

/** These belong to `mfe-templates`: ask `hasRoute` before linking to one. */
export const TEMPLATE_PATHS = {
  list: '/templates',
  editor: (id: string): string => `/templates/${id}`,
};

/** It belongs to `mfe-reports`: ask `hasRoute` before linking to it. */
export function reportPath(id: string): string {
  return `/reports/${id}`;
}
