import { LIMITS, normalizeLine } from '@rubrica/shared/contracts';
import { AppError } from '../errors';

/** A row that is not blank, with each cell as the spreadsheet shows it. */
export interface SheetRow {
  /** As the spreadsheet numbers it. */
  line: number;
  cells: string[];
}

/** Titles and notes may come before the header. */
export const HEADER_SEARCH = 20;
/** Longer than any value that we take, so a cell that is cut here is still refused. */
const MAX_CELL = 1000;

/** Adds a row unless it is blank. It refuses as soon as the sheet is too large, before it is all read. */
export function addRow(rows: SheetRow[], line: number, given: string[]): void {
  const cells = given.map((cell) => normalizeLine(cell.slice(0, MAX_CELL)));
  if (cells.every((cell) => cell === '')) return;
  if (cells.slice(LIMITS.sheetColumns).some(Boolean)) throw tooManyColumns();
  if (rows.length >= LIMITS.sheetRows + HEADER_SEARCH) throw new AppError('sheet_too_large');
  rows.push({ line, cells: cells.slice(0, LIMITS.sheetColumns) });
}

export function tooManyColumns(): AppError {
  return new AppError('sheet_too_large', `La hoja tiene más de ${LIMITS.sheetColumns} columnas`);
}
