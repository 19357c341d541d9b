import type { Box, PageSize } from '@rubrica/shared/contracts';
import { PdfError, Ref, type Dict, type Value } from './objects';
import type { PdfFile } from './pdf-file';

/** Left, bottom, right and top, in the page's own units. */
export type Rect = [number, number, number, number];

export interface TreeNode {
  ref: Ref;
  dict: Dict;
}

export interface Page extends TreeNode {
  /** The part that is displayed. */
  view: Rect;
  /** Clockwise: 0, 90, 180 or 270. */
  rotation: number;
  /** Points in one unit of the page. */
  unit: number;
}

export interface PageTree {
  pages: Page[];
  branches: TreeNode[];
}

const LETTER: Rect = [0, 0, 612, 792];
const INHERITED = ['MediaBox', 'CropBox', 'Rotate'];
const MAX_DEPTH = 500;

/** Puts the corners in order. Null unless the value is four numbers. */
export function readRect(file: PdfFile, value: Value | undefined): Rect | null {
  const numbers = file.numbers(value);
  if (numbers?.length !== 4) return null;
  const [x1, y1, x2, y2] = numbers as Rect;
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

export function areaOf([left, bottom, right, top]: Rect): number {
  return Math.max(right - left, 0) * Math.max(top - bottom, 0);
}

/** Has no area when they do not meet. */
export function overlapOf(a: Rect, b: Rect): Rect {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

/** Follows pdf.js, including on bad values, because that is what shows the page to the sender. */
function describePage(file: PdfFile, node: TreeNode, inherited: Dict): Page {
  const boxOf = (key: string): Rect | null => {
    const rect = readRect(file, inherited.get(key));
    return rect && areaOf(rect) > 0 ? rect : null;
  };
  const media = boxOf('MediaBox') ?? LETTER;
  const crop = boxOf('CropBox') ?? media;
  const overlap = overlapOf(media, crop);
  const rotate = file.number(inherited.get('Rotate')) ?? 0;
  const unit = file.number(node.dict.get('UserUnit')) ?? 1;
  return {
    ...node,
    view: areaOf(overlap) > 0 ? overlap : media,
    rotation: rotate % 90 === 0 ? ((rotate % 360) + 360) % 360 : 0,
    unit: unit > 0 ? unit : 1,
  };
}

export function readPageTree(file: PdfFile): PageTree {
  const tree: PageTree = { pages: [], branches: [] };
  const seen = new Set<number>();

  const visit = (ref: Value | undefined, fromAbove: Dict, depth: number): void => {
    const dict = file.dict(ref);
    if (!(ref instanceof Ref) || !dict) throw new PdfError('A page is missing');
    if (seen.has(ref.number) || depth > MAX_DEPTH) throw new PdfError('The page tree loops');
    seen.add(ref.number);

    const inherited = new Map(fromAbove);
    for (const key of INHERITED) {
      const value = file.resolve(dict.get(key));
      if (value !== null) inherited.set(key, value);
    }
    if (file.name(dict.get('Type')) === 'Page' || !dict.has('Kids')) {
      tree.pages.push(describePage(file, { ref, dict }, inherited));
      return;
    }
    tree.branches.push({ ref, dict });
    for (const kid of file.array(dict.get('Kids'))) visit(kid, inherited, depth + 1);
  };

  visit(file.catalog.get('Pages'), new Map(), 0);
  return tree;
}

/** The object numbers of the pages and of the branches above them. */
export function numbersOf({ pages, branches }: PageTree): Set<number> {
  return new Set([...pages, ...branches].map(({ ref }) => ref.number));
}

export function displayedSize({ view, rotation, unit }: Page): PageSize {
  const across = (view[2] - view[0]) * unit;
  const up = (view[3] - view[1]) * unit;
  return rotation % 180 === 0 ? { width: across, height: up } : { width: up, height: across };
}

/** Converts a box on the displayed page to the page's own coordinates. */
export function rectOf(box: Box, { view, rotation, unit }: Page): Rect {
  const [left, bottom, right, top] = view;
  const [x1, x2] = [box.x / unit, (box.x + box.w) / unit];
  const [y1, y2] = [box.y / unit, (box.y + box.h) / unit];
  if (rotation === 90) return [left + y1, bottom + x1, left + y2, bottom + x2];
  if (rotation === 180) return [right - x2, bottom + y1, right - x1, bottom + y2];
  if (rotation === 270) return [right - y2, top - x2, right - y1, top - x1];
  return [left + x1, top - y2, left + x2, top - y1];
}
