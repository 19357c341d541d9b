export const PATHS = {
  list: '/reports',
  report: '/reports/:id',
  widget: '/verification',
} as const;

export function reportPath(id: string): string {
  return PATHS.report.replace(':id', id);
}

/** These belong to other remotes: ask `hasRoute` before linking to one. */
export const OTHER_PATHS = {
  newDocument: '/advanced-signature/company/new',
  document: (id: string): string => `/advanced-signature/company/details/${id}`,
};
