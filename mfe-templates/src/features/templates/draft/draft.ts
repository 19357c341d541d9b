import {
  normalizeLine,
  roleName,
  templateInPoints,
  type PageSize,
  type RoleInput,
  type Template,
} from '@rubrica/shared/contracts';
import {
  carryItems,
  itemsFrom,
  ownerColor,
  withoutRole,
  type LayoutItem,
  type LayoutRole,
} from '@rubrica/shared/pdf';
import { kindsAfter, nameOfFile, rulesOf, USUAL_KINDS, type Rules } from '@rubrica/shared/sending';

const LAST_INDEX = 9999;
const LONGEST_NAME = 200;
const COPY = ' (copia)';

export interface DraftRole extends Pick<RoleInput, 'index' | 'kinds' | 'requireKyc'> {
  id: number;
  /** Its `capacity`, or empty. */
  name: string;
}

export interface Pdf {
  file: File;
  pages: PageSize[];
}

export interface Draft {
  name: string;
  pdf: Pdf;
  /** In the order of their indexes. */
  roles: DraftRole[];
  items: LayoutItem[];
  /** A rule that a template leaves out stays out until the rules are edited. */
  rules: Partial<Rules>;
}

export function newDraft(pdf: Pdf): Draft {
  return withNewRole({ name: nameOfFile(pdf.file), pdf, roles: [], items: [], rules: {} });
}

export function draftOf(template: Template, file: File): Draft {
  const { name, pages, signers } = template;
  const ruleNames = Object.keys(rulesOf()) as (keyof Rules)[];
  return {
    name,
    pdf: { file, pages },
    roles: signers.map(({ index, capacity = '', kinds, requireKyc }) => ({
      id: index,
      index,
      name: capacity,
      kinds,
      requireKyc,
    })),
    items: itemsFrom(templateInPoints(template), pages),
    rules: Object.fromEntries(ruleNames.map((rule) => [rule, template[rule]])),
  };
}

export function isSameDraft(one: Draft, other: Draft): boolean {
  return (Object.keys(one) as (keyof Draft)[]).every((part) => one[part] === other[part]);
}

export function layoutRolesOf({ roles }: Draft): LayoutRole[] {
  return roles.map(({ id, name }, position) => ({
    id,
    label: roleName({ capacity: name.trim() || undefined }, position),
    color: ownerColor(position),
  }));
}

/** The other roles keep their indexes, by which integrations name them. */
export function withNewRole(draft: Draft): Draft {
  const indexes = draft.roles.map(({ index }) => index);
  let index = Math.min(Math.max(-1, ...indexes) + 1, LAST_INDEX);
  while (indexes.includes(index)) index -= 1;
  const id = Math.max(-1, ...draft.roles.map((role) => role.id)) + 1;
  const kinds = kindsAfter(USUAL_KINDS, 'contrato', rulesOf(draft.rules).type);
  const roles = [...draft.roles, { id, index, name: '', kinds }];
  return { ...draft, roles: roles.sort((one, other) => one.index - other.index) };
}

export function withRole(draft: Draft, changed: DraftRole): Draft {
  return { ...draft, roles: draft.roles.map((role) => (role.id === changed.id ? changed : role)) };
}

export function withRoleRemoved(draft: Draft, roleId: number): Draft {
  const roles = draft.roles.filter(({ id }) => id !== roleId);
  return { ...draft, roles, items: withoutRole(draft.items, roleId) };
}

/** The index is the signing order, so the two roles trade theirs. */
export function withRoleEarlier(draft: Draft, position: number): Draft {
  const [before, role] = [draft.roles[position - 1], draft.roles[position]];
  if (!before || !role) return draft;
  const roles = [...draft.roles];
  roles.splice(position - 1, 2, { ...role, index: before.index }, { ...before, index: role.index });
  return { ...draft, roles };
}

export function withRules(draft: Draft, rules: Partial<Rules>): Draft {
  const [from, to] = [rulesOf(draft.rules).type, rulesOf(rules).type];
  const roles = draft.roles.map((role) => ({
    ...role,
    kinds: role.kinds && kindsAfter(role.kinds, from, to),
  }));
  return { ...draft, rules, roles };
}

export function withPdf(draft: Draft, pdf: Pdf): Draft {
  return { ...draft, pdf, items: carryItems(draft.items, draft.pdf.pages, pdf.pages) };
}

/** For saving beside the template that it came from, which the list must tell apart. */
export function asCopy(draft: Draft): Draft {
  const name = normalizeLine(draft.name);
  return { ...draft, name: name.slice(0, LONGEST_NAME - COPY.length) + COPY };
}
