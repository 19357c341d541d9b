export const BULK_LIST = '/templates/bulk';
export const NEW_BULK = `${BULK_LIST}/new`;

export const BULK_CRUMBS = [
  { label: 'Templates', to: '/templates' },
  { label: 'Envíos masivos', to: BULK_LIST },
];

export function bulkPath({ id }: { id: string }): string {
  return `${BULK_LIST}/${id}`;
}
