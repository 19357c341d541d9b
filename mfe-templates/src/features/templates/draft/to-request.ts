import { normalizeLine, type TemplateRequest } from '@rubrica/shared/contracts';
import { seatOf, templateFieldsOf } from '@rubrica/shared/pdf';
import type { Draft } from './draft';

/** Boxes go in points, so there is no `pagesInfo`. */
export function toRequest({ name, pdf, roles, items, rules }: Draft): TemplateRequest {
  return {
    ...rules,
    name: normalizeLine(name),
    signers: roles.map(({ id, name: capacity, ...role }) => ({
      ...role,
      capacity: normalizeLine(capacity) || undefined,
      ...seatOf(items, id, pdf.pages),
    })),
    documentFields: templateFieldsOf(items),
  };
}

/** Whether the name and the roles can be saved. Their form says what is wrong. */
export function hasValidBasics({ name, roles, rules }: Draft): boolean {
  const hasSigners = roles.length > 0 || rules.keepOpen === true;
  return (
    normalizeLine(name) !== '' && hasSigners && roles.every(({ kinds }) => kinds?.length !== 0)
  );
}
