import { checkFieldValue, LIMITS, normalizeLine } from '../../contracts';
import {
  FIELD_NAMES,
  fieldsOf,
  marksOf,
  MAX_FIELDS,
  nameOf,
  type FieldItem,
  type LayoutItem,
  type LayoutMode,
} from './items';

const MAX_KEY = 80;
const MAX_LABEL = 120;

export type FieldProblems = Partial<Record<'label' | 'key' | 'value', string>>;

export interface LayoutProblem {
  /** The box to show, through the editor's `select`. */
  itemId: number;
  message: string;
}

/** The fields that share this one's key, itself included. */
export function namesakesOf(fields: FieldItem[], { key }: FieldItem): FieldItem[] {
  const wanted = normalizeLine(key);
  return fields.filter((field) => field.key === key || normalizeLine(field.key) === wanted);
}

/** The company's value for a key is the first that any of its places has. */
export function valueOf(namesakes: FieldItem[]): string {
  return namesakes.find(({ roleId, value }) => roleId === null && value !== '')?.value ?? '';
}

function keyProblem(field: FieldItem, namesakes: FieldItem[]): string | undefined {
  const key = normalizeLine(field.key);
  if (key === '') return 'Escribe una clave';
  if (key.length > MAX_KEY) return `Usa ${MAX_KEY} caracteres o menos`;
  const other = namesakes.find(({ type }) => type !== field.type);
  return other && `Esa clave ya es de un campo de tipo ${FIELD_NAMES[other.type]}. Usa otra`;
}

function valueProblem(
  field: FieldItem,
  namesakes: FieldItem[],
  mode: LayoutMode,
): string | undefined {
  if (field.roleId !== null) return undefined;
  const value = normalizeLine(valueOf(namesakes));
  if (value === '') return mode === 'document' ? 'Escribe el valor que irá en el PDF' : undefined;
  const checked = checkFieldValue(field.type, value);
  return checked.ok ? undefined : checked.problem;
}

export function fieldProblems(
  fields: FieldItem[],
  field: FieldItem,
  mode: LayoutMode,
): FieldProblems {
  const namesakes = namesakesOf(fields, field);
  const isLong = normalizeLine(field.label).length > MAX_LABEL;
  return {
    label: isLong ? `Usa ${MAX_LABEL} caracteres o menos` : undefined,
    key: keyProblem(field, namesakes),
    value: valueProblem(field, namesakes, mode),
  };
}

function excessOf(items: LayoutItem[], roleId: number | null): LayoutProblem[] {
  const field = fieldsOf(items).filter((own) => own.roleId === roleId)[MAX_FIELDS];
  const mark = roleId === null ? undefined : marksOf(items, roleId)[LIMITS.pdfPages + 1];
  return [
    ...(field ? [{ itemId: field.id, message: `Usa ${MAX_FIELDS} campos o menos` }] : []),
    ...(mark ? [{ itemId: mark.id, message: 'Una firma se repite hasta 2,000 veces' }] : []),
  ];
}

/** What must be mended before saving or sending. Whether a role needs a mark is the screen's call. */
export function layoutProblems(items: LayoutItem[], mode: LayoutMode): LayoutProblem[] {
  const fields = fieldsOf(items);
  const owners = new Set(items.map(({ roleId }) => roleId));
  return [
    ...fields.flatMap((field) => {
      const problem = Object.values(fieldProblems(fields, field, mode)).find(Boolean);
      return problem ? { itemId: field.id, message: `«${nameOf(field)}»: ${problem}` } : [];
    }),
    ...[...owners].flatMap((roleId) => excessOf(items, roleId)),
  ];
}
