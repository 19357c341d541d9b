import {
  blanksOf,
  clampBox,
  normalizeLine,
  repeatBox,
  type Box,
  type PageSize,
  type RoleInput,
  type Template,
} from '../../contracts';
import { fieldsOf, marksOf, type FieldItem, type LayoutItem, type MarkItem } from './items';

/** The part of a signer or a role that the editor decides. */
export type Seat = Pick<RoleInput, 'signPlace' | 'replications' | 'requiredFields'>;
type CompanyField = Template['documentFields'][number];
type Unnumbered = Omit<MarkItem, 'id'> | Omit<FieldItem, 'id'>;

function repeatOn(first: Box, page: number, pages: PageSize[]): Box | undefined {
  const [from, to] = [pages[first.page - 1], pages[page - 1]];
  return from && to && repeatBox(clampBox(first, from), from, to, page);
}

function isSameBox(one: Box, other: Box | undefined): boolean {
  return (['x', 'y', 'w', 'h', 'page'] as const).every((side) => one[side] === other?.[side]);
}

/** As the server reads them: a page named twice, or the first mark's own, adds nothing. */
function markBoxes({ signPlace, replications = [] }: Seat, pages: PageSize[]): Box[] {
  if (!signPlace) return [];
  const repeats = [...new Set(replications)]
    .filter((repeat) => repeat !== signPlace.page)
    .flatMap((repeat) =>
      typeof repeat === 'number' ? (repeatOn(signPlace, repeat, pages) ?? []) : repeat,
    );
  return [signPlace, ...repeats];
}

/** Reads a layout in points (see `templateInPoints`). Each role's id is its `index`. */
export function itemsFrom(
  layout: Pick<Template, 'signers' | 'documentFields'>,
  pages: PageSize[],
): LayoutItem[] {
  const types = new Map(blanksOf(layout).map(({ key, type }) => [key, type]));
  const fieldOf = (roleId: number | null, field: CompanyField): Unnumbered => ({
    kind: 'field',
    roleId,
    box: field.place ?? null,
    key: field.key,
    label: field.label ?? '',
    type: field.type ?? types.get(field.key) ?? 'text',
    value: field.value ?? '',
    optional: field.optional ?? false,
  });

  return [
    ...layout.signers.flatMap((role) => [
      ...markBoxes(role, pages).map((box): Unnumbered => ({
        kind: 'mark',
        roleId: role.index,
        box,
      })),
      ...(role.requiredFields ?? []).map((field) => fieldOf(role.index, field)),
    ]),
    ...layout.documentFields.map((field) => fieldOf(null, field)),
  ].map((item, at) => ({ ...item, id: at + 1 }));
}

function namesOf({
  key,
  label,
  type,
}: FieldItem): Pick<FieldItem, 'key' | 'type'> & { label?: string } {
  return { key: normalizeLine(key), type, label: normalizeLine(label) || undefined };
}

/** One role's marks and fields, to spread into its entry of `signers`. */
export function seatOf(items: LayoutItem[], roleId: number, pages: PageSize[]): Seat {
  const [signPlace, ...others] = marksOf(items, roleId).map(({ box }) => box);
  // A plain repeat is written as its page's number, which keeps a long document's request small.
  const numbered = new Set([signPlace?.page]);
  const replications = others.map((box) => {
    const isRepeat = signPlace && isSameBox(box, repeatOn(signPlace, box.page, pages));
    if (!isRepeat || numbered.has(box.page)) return box;
    numbered.add(box.page);
    return box.page;
  });
  const requiredFields = fieldsOf(items).flatMap((field) =>
    field.roleId === roleId && field.box ? { ...namesOf(field), place: field.box } : [],
  );
  return {
    ...(signPlace && { signPlace }),
    ...(replications.length > 0 && { replications }),
    ...(requiredFields.length > 0 && { requiredFields }),
  };
}

/** A template's `documentFields`. */
export function templateFieldsOf(items: LayoutItem[]): CompanyField[] {
  return fieldsOf(items)
    .filter(({ roleId }) => roleId === null)
    .map((field) => ({
      ...namesOf(field),
      value: normalizeLine(field.value) || undefined,
      optional: field.optional || undefined,
      place: field.box ?? undefined,
    }));
}

/** One document's `documentFields`. Every place of a key shows the first value given for it. */
export function documentFieldsOf(
  items: LayoutItem[],
): (Pick<CompanyField, 'key' | 'label' | 'type' | 'place'> & { value: string })[] {
  const fields = templateFieldsOf(items);
  return fields.flatMap(({ key, label, type, place }) => {
    const value = fields.find((field) => field.key === key && field.value)?.value;
    return value ? { key, label, type, value, place } : [];
  });
}
