import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null | undefined;

/** Without it, Excel reads the file as Windows-1252. */
export const BOM = '\ufeff';

/** A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvLines(rows: Cell[][]): string {
  return stringify(rows, { escape_formulas: true, record_delimiter: 'windows' });
}
