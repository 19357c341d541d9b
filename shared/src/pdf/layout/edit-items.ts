import { repeatBox, type Box, type FieldType, type PageSize } from '../../contracts';
import { overlaps } from '../editor/box-geometry';
import {
  FIELD_NAMES,
  fieldsOf,
  marksOf,
  nextId,
  type FieldItem,
  type LayoutItem,
  type MarkItem,
} from './items';
import { namesakesOf } from './problems';

/** What the palette offers. */
export type Tool = 'mark' | FieldType;
export type FieldChange = Partial<Pick<FieldItem, 'label' | 'key' | 'type' | 'value' | 'optional'>>;

/** "Año de emisión" gives `ano_de_emision`, and then `ano_de_emision_2` if that is taken. */
export function keyFrom(label: string, others: LayoutItem[]): string {
  const words = label
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const stem = words?.join('_').slice(0, 70).replace(/_$/, '') ?? 'campo';
  const taken = new Set(fieldsOf(others).map(({ key }) => key.trim()));
  let key = stem;
  for (let count = 2; taken.has(key); count += 1) key = `${stem}_${count}`;
  return key;
}

/** Null for a mark of the company, which does not sign. */
export function newItem(
  items: LayoutItem[],
  tool: Tool,
  roleId: number | null,
  box: Box,
): LayoutItem | null {
  const id = nextId(items);
  if (tool === 'mark') return roleId === null ? null : { kind: 'mark', id, roleId, box };
  const label = FIELD_NAMES[tool];
  const key = keyFrom(label, items);
  return {
    kind: 'field',
    id,
    roleId,
    box,
    key,
    label,
    type: tool,
    value: '',
    optional: false,
    keyFollowsLabel: true,
  };
}

export function replaceItem(items: LayoutItem[], changed: LayoutItem): LayoutItem[] {
  return items.map((item) => (item.id === changed.id ? changed : item));
}

/** Every place where the same owner's mark, or the same owner's value, is shown. */
export function placesOf(items: LayoutItem[], item: LayoutItem): LayoutItem[] {
  if (item.kind === 'mark') return marksOf(items, item.roleId);
  return namesakesOf(fieldsOf(items), item).filter(({ roleId }) => roleId === item.roleId);
}

/**
 * A key is changed for one box alone, which is how boxes come to share a value or stop sharing it.
 * A type is changed for all of its key, and the rest for all of its key and owner.
 */
export function changeField(
  items: LayoutItem[],
  field: FieldItem,
  change: FieldChange,
): LayoutItem[] {
  if (change.key !== undefined)
    return replaceItem(items, { ...field, ...change, keyFollowsLabel: false });

  const namesakes = namesakesOf(fieldsOf(items), field);
  const changed = new Set<LayoutItem>(change.type ? namesakes : placesOf(items, field));
  const followsLabel = namesakes.every((own) => own.keyFollowsLabel && changed.has(own));
  const whole = { ...change };
  if (change.label !== undefined && followsLabel) {
    whole.key = keyFrom(
      change.label,
      items.filter((item) => !changed.has(item)),
    );
  }
  // The controls of these types cannot show another type's value, so it could not be mended.
  const isPicked = change.type === 'date' || change.type === 'checkbox';
  if (isPicked || (change.type && field.type === 'checkbox')) whole.value = '';
  return items.map((item) => (changed.has(item) ? { ...item, ...whole } : item));
}

/** Copies of a mark on those pages, except where its role already signs at that spot. */
export function repeatsOf(
  items: LayoutItem[],
  mark: MarkItem,
  wanted: number[],
  pages: PageSize[],
): MarkItem[] {
  const own = marksOf(items, mark.roleId);
  const from = pages[mark.box.page - 1];
  const firstId = nextId(items);
  return wanted
    .flatMap((page) => {
      const to = pages[page - 1];
      return from && to ? repeatBox(mark.box, from, to, page) : [];
    })
    .filter((box) => !own.some((other) => overlaps(box, other.box)))
    .map((box, at) => ({ ...mark, id: firstId + at, box }));
}
