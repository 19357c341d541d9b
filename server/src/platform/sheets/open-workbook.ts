import path from 'node:path';
import { readZip, type ZipEntry } from '../../evidence';
import { decodeText } from '../decode-text';
import { AppError } from '../errors';
import { BUILT_IN_FORMATS } from './show-number';
import { damagedWorkbook, walkXml, type Attributes } from './walk-xml';

const MAX_PART_BYTES = 64 * 1024 * 1024;

export interface Workbook {
  /** The XML of the sheet that was on screen when it was saved. */
  sheet: string;
  strings: string[];
  /** The number format of each cell style. */
  formats: (string | undefined)[];
  is1904: boolean;
  /** Its writer left a stand-in, often 0, as each formula's result. */
  needsCalculation: boolean;
}

function entriesOf(bytes: Uint8Array): ZipEntry[] {
  try {
    return readZip(bytes);
  } catch {
    throw damagedWorkbook();
  }
}

function partOf(entries: ZipEntry[], name: string): string | undefined {
  const entry = entries.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (!entry) return undefined;
  if (entry.size > MAX_PART_BYTES) {
    throw new AppError(
      'sheet_too_large',
      'El libro es demasiado grande. Deja solo la hoja del envío',
    );
  }
  const bytes = entry.read();
  if (!bytes) throw damagedWorkbook();
  return decodeText(bytes);
}

function elementsOf(xml: string | undefined, wanted: string, within?: string): Attributes[] {
  const found: Attributes[] = [];
  if (xml === undefined) return found;
  walkXml(xml, {
    open(name, attributes, parent) {
      if (name === wanted && (!within || parent === within)) found.push(attributes);
    },
  });
  return found;
}

function stringsOf(xml: string | undefined): string[] {
  const strings: string[] = [];
  if (xml === undefined) return strings;
  let current = '';
  walkXml(xml, {
    close(name, text, parent) {
      // `rPh` holds a pronunciation, which the cell does not show.
      if (name === 't' && parent !== 'rPh') current += text;
      if (name !== 'si') return;
      strings.push(current);
      current = '';
    },
  });
  return strings;
}

function formatsOf(xml: string | undefined): Workbook['formats'] {
  const own = new Map(
    elementsOf(xml, 'numFmt', 'numFmts').map((it) => [it.numFmtId, it.formatCode]),
  );
  return elementsOf(xml, 'xf', 'cellXfs').map(
    ({ numFmtId = '0' }) => own.get(numFmtId) ?? BUILT_IN_FORMATS[numFmtId],
  );
}

export function openWorkbook(bytes: Uint8Array): Workbook {
  const entries = entriesOf(bytes);
  const book = partOf(entries, 'xl/workbook.xml');
  if (book === undefined) {
    throw new AppError('sheet_invalid', 'El archivo no es de Excel. Guárdalo como XLSX o CSV');
  }

  const links = elementsOf(partOf(entries, 'xl/_rels/workbook.xml.rels'), 'Relationship');
  function linked(isWanted: (link: Attributes) => boolean | undefined): string | undefined {
    const target = links.find(isWanted)?.Target;
    return target && partOf(entries, path.posix.resolve('/xl', target).slice(1));
  }

  const sheets = elementsOf(book, 'sheet');
  const active = sheets[Number(elementsOf(book, 'workbookView')[0]?.activeTab ?? 0)] ?? sheets[0];
  const sheet = linked(({ Id }) => Id === active?.id);
  if (!sheet) throw damagedWorkbook();
  return {
    sheet,
    strings: stringsOf(linked(({ Type }) => Type?.endsWith('/sharedStrings'))),
    formats: formatsOf(linked(({ Type }) => Type?.endsWith('/styles'))),
    needsCalculation: /^(1|true)$/.test(elementsOf(book, 'calcPr')[0]?.fullCalcOnLoad ?? ''),
    is1904: /^(1|true)$/.test(elementsOf(book, 'workbookPr')[0]?.date1904 ?? ''),
  };
}
