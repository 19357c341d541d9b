// The maintained XLSX readers give a cell's raw number and not its format, and a contract needs
// what the cell shows.

import { LIMITS } from '@rubrica/shared/contracts';
import { openWorkbook, type Workbook } from './open-workbook';
import { NOT_CALCULATED, Rows, tooManyColumns, type SheetRow } from './sheet';
import { showNumber } from './show-number';
import { walkXml, type Attributes } from './walk-xml';

interface Cell {
  attributes: Attributes;
  value?: string;
  isFormula?: boolean;
}

/** `A` is 0 and `AA` is 26. */
function columnOf(reference: string): number {
  const letters = [...reference.replace(/[^A-Z]/g, '')];
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function unescaped(text: string): string {
  return text.replace(/_x([0-9A-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

function shown({ attributes, value, isFormula }: Cell, book: Workbook): string {
  const { t: type = 'n', s: style = '0' } = attributes;
  // Programs that write formulas do not always work them out.
  if (isFormula && (book.needsCalculation || (!value && type !== 'str'))) return NOT_CALCULATED;
  if (!value) return '';
  if (type === 's') return unescaped(book.strings[Number(value)] ?? '#REF!');
  if (type === 'b') return value === '1' ? 'VERDADERO' : 'FALSO';
  if (type === 'd') return value.slice(0, 10).split('-').reverse().join('/');
  if (type !== 'n') return unescaped(value);
  const number = Number(value);
  if (!Number.isFinite(number)) return '#NUM!';
  return showNumber(number, book.formats[Number(style)], book.is1904);
}

export function readXlsx(bytes: Uint8Array): SheetRow[] {
  const book = openWorkbook(bytes);
  const rows = new Rows();
  let line = 0;
  let cells: (string | undefined)[] = [];
  let column = -1;
  let cell: Cell = { attributes: {} };

  walkXml(book.sheet, {
    open(name, attributes) {
      if (name === 'row') {
        // A number out of order would make two rows one.
        line = Math.min(Math.max(Math.trunc(Number(attributes.r)) || 0, line + 1), line + 2 ** 20);
        cells = [];
        column = -1;
      }
      if (name === 'c') {
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        cell = { attributes };
      }
    },
    close(name, text, parent) {
      if (name === 'f') cell.isFormula = true;
      if (name === 'v' || (name === 't' && parent !== 'rPh'))
        cell.value = (cell.value ?? '') + text;
      if (name === 'row')
        rows.add(
          line,
          Array.from(cells, (given) => given ?? ''),
        );
      const value = name === 'c' ? shown(cell, book) : '';
      if (value === '') return;
      if (column >= LIMITS.sheetColumns) throw tooManyColumns();
      cells[column] = value;
    },
  });

  const width = Math.max(0, ...rows.all.map((row) => row.cells.length));
  return rows.all.map((row) => ({
    line: row.line,
    cells: Array.from({ length: width }, (_, at) => row.cells[at] ?? ''),
  }));
}
