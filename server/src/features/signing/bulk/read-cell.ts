import {
  checkFieldValue,
  isPhone,
  isRfc,
  normalizePhone,
  type FieldCheck,
} from '@rubrica/shared/contracts';
import { fold } from '../../../platform/database/search';
import { NOT_CALCULATED } from '../../../platform/sheets/sheet';
import type { Target } from './targets';

const SPREADSHEET_ERROR = /^#(?:[¡¿]?[A-ZÚ/0]+[!?]|N\/[AD]|#+)$/;
/** What Excel leaves of a long number when it saves a CSV. */
const CUT_NUMBER = /^-?\d([.,]\d+)?E\+\d+$/i;
/** A lost letter, UTF-8 read as Latin-1, or the á, é and ñ of a Mac's or DOS's own encoding. */
const GARBLED = /\ufffd|Ã[¡©\u00ad³º±‘]|[a-z][‡Ž¤¢‚]/;
/** Elsewhere a dash between letters is only a dash. */
const GARBLED_NAME = /[a-z][–—][a-z]/;
const DAY_FIRST = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})(?: \d.*)?$/;
const YEAR_FIRST = /^(\d{4})[/-](\d{2})[/-](\d{2})(?:[ T]\d.*)?$/;
const TICKED = ['si', 'x', '1', 'true', 'verdadero', 'yes'];
const UNTICKED = ['no', '0', 'false', 'falso'];

const refuse = (problem: string): FieldCheck => ({ ok: false, problem });

/** A date such as 12/31/2026, which shows that its whole column has the month first. */
export function isMonthFirst(cell: string): boolean {
  const [, first, second] = DAY_FIRST.exec(cell) ?? [];
  return Number(first) <= 12 && Number(second) > 12;
}

function readDate(cell: string, isColumnMonthFirst: boolean): FieldCheck {
  const dayFirst = DAY_FIRST.exec(cell)?.slice(1).reverse();
  if (dayFirst && isColumnMonthFirst) {
    return refuse('Esta columna tiene fechas con el mes primero. Escríbelas como 31/12/2026');
  }
  const parts = dayFirst ?? YEAR_FIRST.exec(cell)?.slice(1) ?? [cell];
  const checked = checkFieldValue('date', parts.map((part) => part.padStart(2, '0')).join('-'));
  return checked.ok ? checked : refuse('Escribe una fecha como 31/12/2026');
}

/** The value in a cell that is not blank, as people write it in a spreadsheet. */
export function readCell(
  { type, maxLength }: Pick<Target, 'type' | 'maxLength'>,
  cell: string,
  isColumnMonthFirst = false,
): FieldCheck {
  if (cell === NOT_CALCULATED)
    return refuse('La fórmula no se ha calculado. Abre el archivo en Excel y guárdalo');
  if (SPREADSHEET_ERROR.test(cell)) return refuse(`La celda tiene un error de fórmula (${cell})`);
  if (CUT_NUMBER.test(cell)) {
    return refuse(`Excel recortó el número a ${cell}. Dale a la columna formato de texto`);
  }
  if (GARBLED.test(cell) || (type === 'name' && GARBLED_NAME.test(cell))) {
    return refuse('Una letra se dañó al guardar el archivo. Guárdalo como XLSX o CSV UTF-8');
  }
  if (cell.length > maxLength) return refuse(`Usa ${maxLength} caracteres o menos`);

  switch (type) {
    case 'phone': {
      const value = normalizePhone(cell);
      return isPhone(value)
        ? { ok: true, value }
        : refuse('Escribe los 10 dígitos, o el número con + y su país');
    }
    case 'rfc': {
      const value = cell.replace(/[\s-]/g, '').toUpperCase();
      return isRfc(value) ? { ok: true, value } : refuse('No tiene la forma de un RFC');
    }
    case 'date':
      return readDate(cell, isColumnMonthFirst);
    case 'checkbox': {
      const word = fold(cell);
      const isKnown = [...TICKED, ...UNTICKED].includes(word);
      return isKnown
        ? { ok: true, value: String(TICKED.includes(word)) }
        : refuse('Escribe sí o no');
    }
    default:
      return checkFieldValue(type, cell);
  }
}
