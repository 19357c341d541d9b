import { CsvError, parse, type Options } from 'csv-parse/sync';
import { AppError } from '../errors';
import { Rows, type SheetRow } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LETTERS = 64 * 1024;

const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** The more rows a delimiter cuts into one same number of cells, the likelier it is. */
function scoreOf(text: string, delimiter: string): number {
  const options = { ...OPTIONS, delimiter, ltrim: false, skip_records_with_error: true };
  const widths = parse(text.slice(0, SAMPLE_LETTERS), options).map((cells) => cells.length);
  const tally = new Map<number, number>();
  for (const width of widths) tally.set(width, (tally.get(width) ?? 0) + 1);
  const scores = [...tally].map(([width, rows]) => (width > 1 ? rows + width / 1000 : 0));
  return Math.max(0, ...scores);
}

function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => scoreOf(text, delimiter));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Exports guard text from Excel as `="0123"`, or with an apostrophe before what looks like a formula. */
function unguarded(cell: string): string {
  return cell.replace(/^="(.*)"$/s, '$1').replace(/^'(?=[=+@-])/, '');
}

function badQuotes(line: number): AppError {
  return new AppError('sheet_invalid', `La fila ${line} tiene unas comillas mal cerradas`);
}

export function readCsv(whole: string): SheetRow[] {
  const [hint = '', named] = /^"?sep=(.)"?[^\r\n]*(?:\r\n|\r|\n)/i.exec(whole) ?? [];
  // Old programs end a file with Ctrl-Z.
  const text = whole.slice(hint.length).replace(String.fromCharCode(0x1a), '');
  const delimiter = named ?? delimiterOf(text);
  const rows = new Rows();
  let line = 0;

  try {
    parse(text, {
      ...OPTIONS,
      delimiter,
      ltrim: delimiter !== '\t',
      on_record(cells: string[]) {
        // A quote that is never closed takes in the rows below it, up to the next quote.
        if (cells.some((cell) => /^".*[\r\n]/.test(cell))) throw badQuotes(line + 1);
        line += 1;
        rows.add(line, cells.map(unguarded));
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badQuotes(line + 1);
  }
  return rows.all;
}
