import {
  roleName,
  type BulkMapping,
  type PersonInput,
  type RowProblem,
} from '@rubrica/shared/contracts';
import type { Filling } from '../templates/fill-template';
import { readCell } from './read-cell';
import type { StoredBulk } from './tables';
import type { Target } from './targets';

export interface RowContext extends Pick<
  StoredBulk,
  'template' | 'columns' | 'mapping' | 'options'
> {
  targets: Target[];
  /** Only the check before sending knows these, as they take the whole sheet. */
  monthFirstColumns?: Set<number>;
  undrawable?: string[];
}

export function columnOf(mapping: BulkMapping, targetId: string): number | null {
  const source = mapping[targetId];
  return source && 'column' in source ? source.column : null;
}

export function textOf(mapping: BulkMapping, targetId: string, cells: string[]): string {
  const source = mapping[targetId];
  if (!source) return '';
  return 'column' in source ? (cells[source.column] ?? '') : source.value;
}

function readValues(
  { targets, mapping, monthFirstColumns, undrawable = [] }: RowContext,
  cells: string[],
): { values: Map<Target, string>; problems: RowProblem[] } {
  const values = new Map<Target, string>();
  const problems: RowProblem[] = [];
  for (const target of targets) {
    const column = columnOf(mapping, target.id);
    const text = textOf(mapping, target.id, cells);
    const name = 'part' in target.goesTo ? target.header : target.label;
    const fail = (problem: string): void =>
      void problems.push({ column, message: `${name}: ${problem}` });
    if (text === '') {
      if (target.isRequired) fail('Falta este dato');
      continue;
    }

    const read = readCell(target, text, column !== null && monthFirstColumns?.has(column));
    const unwritable = target.isPrinted ? undrawable.filter((letter) => text.includes(letter)) : [];
    if (!read.ok) fail(read.problem);
    else if (unwritable.length > 0) fail(`No podemos escribir ${unwritable.join(' ')} en el PDF`);
    else values.set(target, read.value);
  }
  return { values, problems };
}

/** What a row asks of its template, and every problem of its cells. */
export function readRow(
  context: RowContext,
  cells: string[],
): { filling: Filling; problems: RowProblem[] } {
  const { template, columns, mapping } = context;
  const { phoneChannel = 'sms', ...rules } = context.options;
  const { values, problems } = readValues(context, cells);
  // Also when the spare cell is blank: a comma in a value has moved the rest along.
  if (cells.length > columns.length) {
    const message = 'Tiene más celdas que el encabezado. Pon entre comillas los valores con coma';
    problems.unshift({ column: null, message });
  }

  const filling: Filling = { ...rules, signers: [], documentFields: [] };
  for (const [{ goesTo }, value] of values) {
    if ('key' in goesTo) filling.documentFields.push({ key: goesTo.key, value });
    if ('reference' in goesTo) filling[goesTo.reference] = value;
  }

  filling.signers = template.layout.signers.map((role, position) => {
    const { index } = role;
    const person: PersonInput = {};
    for (const [{ goesTo }, value] of values) {
      if ('part' in goesTo && goesTo.index === index) person[goesTo.part] = value;
    }
    const addresses = [`signer.${index}.email`, `signer.${index}.phone`];
    if (addresses.every((id) => textOf(mapping, id, cells) === '')) {
      const column = addresses.map((id) => columnOf(mapping, id)).find((at) => at !== null) ?? null;
      problems.push({
        column,
        message: `${roleName(role, position)}: Falta su correo o su teléfono`,
      });
    }
    return { ...person, index, channel: person.email ? 'email' : phoneChannel };
  });
  return { filling, problems };
}
