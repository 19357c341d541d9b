import { LIMITS } from '@rubrica/shared/contracts';
import { EvidenceError } from '../evidence-error';
import { TooComplexError } from '../pdf/filters';
import { readLocks } from '../pdf/locks';
import { objectHeaders } from '../pdf/markers';
import { PdfError } from '../pdf/objects';
import { readPageTree, type Page } from '../pdf/pages';
import { PdfFile } from '../pdf/pdf-file';
import { openByScanning } from '../pdf/rebuild-index';
import { isSpace } from '../pdf/scanner';
import { Source } from '../pdf/source';
import { unlock } from '../pdf/unlock';
import type { Section } from '../pdf/xref';
import type { Anchor } from '../pki/anchors';
import { unlessDamaged } from '../verify/snapshot';
import { checkObjects } from './check-objects';
import { checkSignatures } from './check-signatures';

export interface Upload {
  file: PdfFile;
  pages: Page[];
  signatures: number;
  /** An update cannot be appended to these bytes as they are. Never true of a signed file. */
  needsRewrite: boolean;
  /** The first object number that nothing refers to. */
  unusedNumber: number;
}

export interface UploadInput {
  pdf: Uint8Array;
  /** The roots that will judge the result. Without them, any installation's seal is let through. */
  anchors?: Anchor[];
}

const ENDING_WINDOW = 256;

/** What follows the last end marker. Throws when the file stops short of one. */
function tailOf(bytes: Buffer): Buffer {
  const marker = bytes.lastIndexOf('%%EOF');
  if (marker < 0 || !objectHeaders(bytes, marker).next().done) {
    throw new PdfError('The file is cut short');
  }
  return bytes.subarray(marker + '%%EOF'.length);
}

/** Whether the file is whole but for its last marker: it ends in the offset of a sound index. */
function lacksOnlyMarker(source: Source): boolean {
  const { bytes } = source;
  const ending = bytes.toString('latin1', Math.max(bytes.length - ENDING_WINDOW, 0));
  return (
    /startxref\s+\d+\s*(%|%%|%%E|%%EO)?\s*$/.test(ending) &&
    unlessDamaged(() => source.indexAt(bytes.length)) !== null
  );
}

function isEncrypted(file: PdfFile): boolean {
  return (file.trailer.get('Encrypt') ?? null) !== null;
}

/** Strict validators refuse a hybrid index, and one that lists an older cross-reference stream. */
function hasOddIndex(sections: Section[]): boolean {
  return sections.some(
    ({ isAmbiguous, trailer, number }, position) =>
      isAmbiguous ||
      trailer.has('XRefStm') ||
      (number !== null && sections.slice(0, position).some(({ entries }) => entries.has(number))),
  );
}

/** Tries the strictest reading first: by the index, by scanning, and then both past bad tokens. */
async function readWhole(source: Source): Promise<{ file: PdfFile; unusedNumber: number }> {
  const lenient = new Source(source.bytes, true);
  const readings = [source, lenient].flatMap((reading) => [
    (): PdfFile => new PdfFile(reading),
    (): PdfFile => openByScanning(reading),
  ]);
  let failure: unknown;
  for (const read of readings) {
    try {
      const file = read();
      if (isEncrypted(file) && !(await unlock(file.source)))
        throw new EvidenceError('pdf_password');
      return { file, unusedNumber: checkObjects(file) };
    } catch (error) {
      if (!(error instanceof PdfError) || error instanceof TooComplexError) throw error;
      failure = error;
    }
  }
  throw failure;
}

async function open(source: Source, anchors: Anchor[] | undefined): Promise<Upload> {
  const lacksMarker = lacksOnlyMarker(source);
  const hasJunkAtEnd = !lacksMarker && !tailOf(source.bytes).every(isSpace);
  const { file, unusedNumber } = await readWhole(source);
  const { pages } = readPageTree(file);
  if (pages.length === 0) throw new EvidenceError('pdf_damaged', 'El PDF no tiene páginas');
  if (pages.length > LIMITS.pdfPages) throw new EvidenceError('pdf_too_many_pages');
  if (file.resolve(file.catalog.get('NeedsRendering')) === true) {
    throw new EvidenceError(
      'file_too_complex',
      'El PDF es un formulario dinámico (XFA). Imprímelo como PDF y sube esa copia',
    );
  }
  const locks = readLocks(file);
  if (locks.certification !== null || locks.coversNewFields) {
    throw new EvidenceError('pdf_certified');
  }

  const { sections } = file.index;
  const isIrregular = sections.length === 0 || source.header > 0 || hasJunkAtEnd;
  const isDamaged = lacksMarker || file.source.isLenient;
  const condition = { isEncrypted: isEncrypted(file), isIrregular, isDamaged };
  const signatures = checkSignatures(file.source, condition, anchors);
  if (signatures > 0) {
    return { file, pages, signatures, needsRewrite: false, unusedNumber };
  }
  const needsRewrite = isIrregular || isDamaged || isEncrypted(file) || hasOddIndex(sections);
  return { file, pages, signatures, needsRewrite, unusedNumber };
}

/** Gives what `work` gives, turning a fault of the file into its refusal. */
export async function withUpload<Result>(
  { pdf, anchors }: UploadInput,
  work: (upload: Upload) => Result,
): Promise<Result> {
  if (pdf.length === 0) throw new EvidenceError('file_empty');
  const source = new Source(pdf);
  if (source.header < 0) throw new EvidenceError('not_pdf');
  try {
    return work(await open(source, anchors));
  } catch (cause) {
    if (!(cause instanceof PdfError)) throw cause;
    const code = cause instanceof TooComplexError ? 'file_too_complex' : 'pdf_damaged';
    throw new EvidenceError(code, undefined, { cause });
  }
}
