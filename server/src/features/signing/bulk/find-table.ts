import {
  isEmail,
  isPhone,
  LIMITS,
  normalizeEmail,
  normalizePhone,
  type Bulk,
} from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import { HEADER_SEARCH, type SheetRow } from '../../../platform/sheets/sheet';
import { guessMapping, type Target } from './targets';

function hasAddress({ cells }: SheetRow): boolean {
  return cells.some((cell) => isEmail(normalizeEmail(cell)) || isPhone(normalizePhone(cell)));
}

const filledIn = ({ cells }: SheetRow): number => cells.filter(Boolean).length;

/** The row whose cells name the most targets or, failing that, the fullest one before any person. */
function headerOf(rows: SheetRow[], targets: Target[]): SheetRow | undefined {
  const first = rows.slice(0, HEADER_SEARCH);
  // A title above the header may give a contact's address, and it fills few cells.
  const widest = Math.max(...first.map(filledIn));
  const firstPerson = first.findIndex((row) => hasAddress(row) && filledIn(row) > widest / 2);
  const candidates = first
    .slice(0, firstPerson < 0 ? undefined : firstPerson)
    .filter((row) => !hasAddress(row));
  const scores = candidates.map(
    (row) =>
      Object.keys(guessMapping(targets, row.cells)).length * LIMITS.sheetColumns + filledIn(row),
  );
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** `A`, `B`… `AA`. */
function letterOf(column: number): string {
  const before = column < 26 ? '' : letterOf(Math.floor(column / 26) - 1);
  return before + String.fromCharCode(65 + (column % 26));
}

/** Leaves out whatever stands above the header. A sheet with no header loses no row. */
export function findTable(
  sheet: SheetRow[],
  targets: Target[],
): { columns: Bulk['columns']; rows: SheetRow[] } {
  const header = headerOf(sheet, targets);
  const rows = sheet.filter(({ line }) => line > (header?.line ?? 0));
  if (rows.length === 0) throw new AppError('sheet_invalid', 'La hoja no tiene filas con datos');
  if (rows.length > LIMITS.sheetRows) throw new AppError('sheet_too_large');

  const titles = header?.cells ?? rows[0]?.cells.map(() => '') ?? [];
  const columns = titles.map((title, at) => ({
    title: title || `Columna ${letterOf(at)}`,
    sample: rows.find(({ cells }) => cells[at])?.cells[at] ?? '',
  }));
  return { columns, rows };
}
