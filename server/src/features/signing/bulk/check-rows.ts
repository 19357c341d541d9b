import { setImmediate as yieldTurn } from 'node:timers/promises';
import { roleName, type RowProblem } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { SheetRow } from '../../../platform/sheets/sheet';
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

/** The same checks that sending makes before it touches the PDF. */
function refusalOf({ template, companyId }: Plan, filling: Filling, now: Date): RowProblem[] {
  try {
    const input = fillTemplate(template.layout, filling);
    planDocument(input, template.pages, { companyId, documentId: '' }, now);
    return [];
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return [{ column: null, message: error.message }];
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

  for (const { line, cells } of rows) {
    const { filling, problems } = readRow(context, cells);
    if (problems.length === 0) problems.push(...refusalOf(plan, filling, now));
    if (problems.length === 0) {
      const key = JSON.stringify(filling);
      const twin = firstLines.get(key);
      if (twin === undefined) firstLines.set(key, line);
      else problems.push({ column: null, message: `Daría el mismo documento que la fila ${twin}` });
    }

    const state = problems.length === 0 ? 'ready' : 'invalid';
    checked.push({ bulkId: plan.id, line, cells, state, problems, documentId: null });
    if (checked.length % ROWS_A_TURN === 0) await yieldTurn();
  }
  return checked;
}
