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

/** What a cell holds for a formula that no program has worked out. */
export const NOT_CALCULATED = '#SIN-CALCULAR';

/** Gathers rows, and refuses as soon as the sheet is too large, before it is all read. */
export class Rows {
  readonly all: SheetRow[] = [];
  /** A workbook can repeat one long text in every cell and still be a small file. */
  private letters = 0;

  /** A blank row is left out. */
  add(line: number, given: string[]): void {
    const cells = given.map((cell) => normalizeLine(cell.slice(0, MAX_CELL)));
    if (cells.every((cell) => cell === '')) return;
    if (cells.slice(LIMITS.sheetColumns).some(Boolean)) throw tooManyColumns();
    if (this.all.length >= LIMITS.sheetRows + HEADER_SEARCH) throw new AppError('sheet_too_large');
    this.letters += cells.reduce((total, cell) => total + cell.length, 0);
    if (this.letters > LIMITS.sheetBytes) {
      throw new AppError(
        'sheet_too_large',
        'La hoja tiene demasiado texto. Quita las columnas que no uses',
      );
    }
    this.all.push({ line, cells: cells.slice(0, LIMITS.sheetColumns) });
  }
}

export function tooManyColumns(): AppError {
  return new AppError('sheet_too_large', `La hoja tiene más de ${LIMITS.sheetColumns} columnas`);
}
