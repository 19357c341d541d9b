import type { PageSize } from '@rubrica/shared/contracts';
import { latin1 } from '../../bytes';
import { EvidenceError } from '../../evidence-error';
import { TooComplexError } from '../../pdf/filters';
import { PdfError, Ref, Stream, dict, withEntries, type Dict, type Value } from '../../pdf/objects';
import { displayedSize, readPageTree, type Page, type PageTree } from '../../pdf/pages';
import type { PdfFile } from '../../pdf/pdf-file';
import type { Revision } from '../../pdf/revision';
import { compressedStream } from '../../pdf/serialize';
import { Copier } from './copier';

export const LETTER: PageSize = { width: 612, height: 792 };

/** A form that draws a letterhead, upright, on a page of this size. */
export interface Letterhead {
  form: Ref;
  size: PageSize;
}

/** The short side of Letter, Legal, Oficio and A4 is within these. */
const USUAL_SIDES = { min: 560, max: 640 };
const MAX_ELONGATION = 1.8;
const MAX_COORDINATE = 1_000_000;
/** Readers decode these and we do not, so such content is copied as it is. */
const OLD_FILTERS = ['LZWDecode', 'RunLengthDecode'];

/** A page-like shape is kept, at a usual size. Any other goes at the top of a Letter page. */
function fit({ width, height }: PageSize): { size: PageSize; scale: number } {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (long / short > MAX_ELONGATION) {
    return { size: LETTER, scale: Math.min(LETTER.width / width, LETTER.height / height) };
  }
  const scale = short >= USUAL_SIDES.min && short <= USUAL_SIDES.max ? 1 : LETTER.width / short;
  const scaled = (side: number): number => Number((side * scale).toFixed(2));
  return { size: { width: scaled(width), height: scaled(height) }, scale };
}

/** Takes the visible part of the page to the top of the new one, as it is displayed. */
function matrixOf(page: Page, size: PageSize, scale: number): number[] {
  const [left, bottom, right, top] = page.view;
  const turns: Record<number, number[]> = {
    0: [1, 0, 0, 1, -left, -bottom],
    90: [0, -1, 1, 0, -bottom, right],
    180: [-1, 0, 0, -1, right, top],
    270: [0, 1, -1, 0, top, -left],
  };
  const shown = displayedSize(page);
  const shift = [
    0,
    0,
    0,
    0,
    (size.width - shown.width * scale) / 2,
    size.height - shown.height * scale,
  ];
  return shift.map((by, index) =>
    Number(((turns[page.rotation]?.[index] ?? 0) * page.unit * scale + by).toFixed(6)),
  );
}

function resourcesOf(file: PdfFile, page: Page, { branches }: PageTree): Value {
  const parentOf = (child: Ref): PageTree['branches'][number] | undefined =>
    branches.find(({ dict: branch }) =>
      file
        .array(branch.get('Kids'))
        .some((kid) => kid instanceof Ref && kid.number === child.number),
    );
  let node: { ref: Ref; dict: Dict } | undefined = page;
  while (node && !file.dict(node.dict.get('Resources'))) node = parentOf(node.ref);
  return node?.dict.get('Resources') ?? dict({});
}

function contentOf(file: PdfFile, page: Page, copier: Copier): Stream {
  const given = page.dict.get('Contents');
  const streams = [given, ...file.array(given)]
    .map((part) => file.resolve(part))
    .filter((part) => part instanceof Stream);
  const [only] = streams;
  const filter = only?.dict.get('Filter');
  const isOld = [filter, ...file.array(filter)].some((it) =>
    OLD_FILTERS.includes(file.name(it) ?? ''),
  );
  if (only && streams.length === 1 && isOld) {
    const encoding = dict({ Filter: filter, DecodeParms: only.dict.get('DecodeParms') });
    return new Stream(copier.copyDict(encoding), only.data);
  }
  const parts = streams.flatMap((stream) => [file.decode(stream), latin1('\n')]);
  return compressedStream(dict({}), Buffer.concat(parts));
}

/** Copies the first page's drawing into a revision. Its annotations and actions stay behind. */
export function addLetterhead(revision: Revision, file: PdfFile): Letterhead {
  const tree = readPageTree(file);
  const [page] = tree.pages;
  if (!page) throw new EvidenceError('pdf_damaged', 'El PDF no tiene páginas');
  const { size, scale } = fit(displayedSize(page));
  const matrix = matrixOf(page, size, scale);
  if (!(size.width > 0 && size.height > 0 && matrix.every(Number.isFinite))) {
    throw new PdfError('The page has no usable size');
  }
  if (page.view.some((edge) => Math.abs(edge) > MAX_COORDINATE)) {
    throw new TooComplexError('The page is larger than readers can draw');
  }

  const copier = new Copier(file, revision);
  const content = contentOf(file, page, copier);
  const drawing = copier.copyDict(
    dict({ Resources: resourcesOf(file, page, tree), Group: page.dict.get('Group') }),
  );
  // Without their settings, hidden layers such as a designer's guides would show.
  const layers = copier.copyDict(dict({ OCProperties: file.catalog.get('OCProperties') }));
  revision.update(revision.root, { OCProperties: layers.get('OCProperties') });

  const entries = withEntries(new Map([...content.dict, ...drawing]), {
    Type: 'XObject',
    Subtype: 'Form',
    BBox: page.view,
    Matrix: matrix,
  });
  return { form: revision.add(new Stream(entries, content.data)), size };
}
