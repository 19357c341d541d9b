import { decodeText } from '../decode-text';
import { AppError } from '../errors';
import { readCsv } from './read-csv';
import { readXlsx } from './read-xlsx';
import type { SheetRow } from './sheet';

/** The rows of a CSV or XLSX file, told apart by content, since people rename files. */
export function readSheet({ bytes }: { bytes: Uint8Array }): SheetRow[] {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (start === '504b0304') return readXlsx(bytes);
  if (start === 'd0cf11e0') {
    throw new AppError(
      'sheet_invalid',
      'Es un libro de Excel antiguo (.xls) o con contraseña. Guárdalo como XLSX sin contraseña, o como CSV',
    );
  }

  const text = decodeText(bytes);
  if (text.includes('\0') || /^\s*(%PDF|<[?!a-z])/i.test(text)) throw new AppError('sheet_invalid');
  return readCsv(text);
}
