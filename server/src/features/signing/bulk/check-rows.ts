import { setImmediate as yieldTurn } from 'node:timers/promises';
import { roleName, type RowProblem } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { SheetRow } from '../../../platform/sheets/sheet';
import { illegibleAmong, tooLongFor, type PlacedValue } from '../create/check-fit';
import { planDocument } from '../create/plan-document';
import { fillTemplate, type Filling } from '../templates/fill-template';
import { isMonthFirst } from './read-cell';
import { columnOf, readRow, textOf, type RowContext } from './read-row';
import type { StoredBulk, StoredRow } from './tables';
import { targetsOf } from './targets';

const ROWS_A_TURN = 50;

type Plan = Pick<StoredBulk, 'id' | 'companyId' | 'template' | 'columns' | 'mapping' | 'options'>;

/** What no row can make up for. */
export function mappingProblemsOf({ template: { layout }, mapping }: Plan): string[] {
  const unreachable = layout.signers.flatMap((role, position) =>
    (mapping[`signer.${role.index}.email`] ?? mapping[`signer.${role.index}.phone`])
      ? []
      : `Elige la columna con el correo o el teléfono de ${roleName(role, position)}`,
  );
  const unmapped = targetsOf(layout)
    .filter(({ id, isRequired }) => isRequired && !mapping[id])
    .map(({ label }) => `Elige la columna de «${label}»`);
  return [...unreachable, ...unmapped];
}

async function contextOf(platform: Platform, plan: Plan, rows: SheetRow[]): Promise<RowContext> {
  const { mapping } = plan;
  const targets = targetsOf(plan.template.layout);
  const monthFirstColumns = new Set<number>();
  const letters = new Set<string>();
  for (const { id, type, isPrinted } of targets) {
    const texts = rows.map(({ cells }) => textOf(mapping, id, cells));
    const column = columnOf(mapping, id);
    if (type === 'date' && column !== null && texts.some(isMonthFirst))
      monthFirstColumns.add(column);
    if (isPrinted) for (const letter of texts.join('')) letters.add(letter);
    await yieldTurn();
  }
  const undrawable = await platform.workers.run('findUndrawable', { text: [...letters].join(' ') });
  return { ...plan, targets, monthFirstColumns, undrawable };
}

/** The same checks that sending makes before it touches the PDF, and what it would print. */
function rehearse(
  { template, companyId }: Plan,
  filling: Filling,
  now: Date,
): { problems: RowProblem[]; values: PlacedValue[] } {
  try {
    const input = fillTemplate(template.layout, filling);
    const { values } = planDocument(input, template.pages, { companyId, documentId: '' }, now);
    return { problems: [], values };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { problems: [{ column: null, message: error.message }], values: [] };
  }
}

/** Judges every row, so that its problems are seen before anything is sent. */
export async function checkRows(
  platform: Platform,
  plan: Plan,
  rows: SheetRow[],
): Promise<StoredRow[]> {
  const context = await contextOf(platform, plan, rows);
  const now = platform.clock();
  const firstLines = new Map<string, number>();
  const checked: StoredRow[] = [];

  for (let at = 0; at < rows.length; at += ROWS_A_TURN) {
    const batch = rows.slice(at, at + ROWS_A_TURN).map(({ line, cells }) => {
      const { filling, problems } = readRow(context, cells);
      const rehearsal =
        problems.length === 0 ? rehearse(plan, filling, now) : { problems, values: [] };
      return { line, cells, filling, ...rehearsal };
    });
    const printed = batch.flatMap(({ line, values }) =>
      values.map((value) => ({ ...value, line })),
    );
    const illegible = await illegibleAmong(platform, printed);

    for (const { line, cells, filling, problems } of batch) {
      for (const value of illegible.filter((candidate) => candidate.line === line)) {
        const column = columnOf(plan.mapping, `field.${value.name}`);
        problems.push({ column, message: tooLongFor(value) });
      }
      if (problems.length === 0) {
        const key = JSON.stringify(filling);
        const twin = firstLines.get(key);
        if (twin === undefined) firstLines.set(key, line);
        else
          problems.push({ column: null, message: `Daría el mismo documento que la fila ${twin}` });
      }
      const state = problems.length === 0 ? 'ready' : 'invalid';
      checked.push({ bulkId: plan.id, line, cells, state, problems, documentId: null });
    }
    await yieldTurn();
  }
  return checked;
}
