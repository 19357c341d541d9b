import { BAD_TOKEN, PdfError, Ref, Stream, isDict, type Value } from '../pdf/objects';
import { BAD_KEY, MAX_OBJECT_NUMBER } from '../pdf/parse';
import type { PdfFile } from '../pdf/pdf-file';
import { numbersOf, readPageTree, type PageTree } from '../pdf/pages';

/** Leaves room for the objects of every signature. */
const MAX_NUMBER_IN_USE = MAX_OBJECT_NUMBER - 1_000_000;

/** What decides how a page looks. A bad key may be the remains of any of the others. */
const DRAWING_KEYS = [
  ...['Contents', 'Resources', 'Group', 'MediaBox', 'CropBox', 'Rotate', 'UserUnit'],
  ...['Kids', BAD_KEY],
];

/** Every reference that can be reached from these values. */
function* reachable(file: PdfFile, roots: Value[], seen: Set<number>): Generator<Ref> {
  const pending = [...roots];
  for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
    if (value instanceof Ref && !seen.has(value.number)) {
      seen.add(value.number);
      pending.push(file.resolve(value));
      yield value;
    } else if (value instanceof Stream) {
      pending.push(value.dict);
    } else if (isDict(value) || Array.isArray(value)) {
      for (const item of value.values()) pending.push(item);
    }
  }
}

/** A bad token is dropped only where that cannot change what a page shows. */
function checkDrawing(file: PdfFile, tree: PageTree): void {
  const roots = [...tree.pages, ...tree.branches].flatMap(({ dict }) => [
    ...DRAWING_KEYS.map((key) => dict.get(key) ?? null),
    ...file.array(dict.get('Annots')).map((annotation) => file.dict(annotation)?.get('AP') ?? null),
  ]);
  roots.push(file.catalog.get('OCProperties') ?? null);
  for (const ref of reachable(file, roots, numbersOf(tree))) {
    if (ref === BAD_TOKEN) throw new PdfError('A page needs an object that has a bad token');
  }
}

/**
 * Reads every object that the file uses, and throws if one is damaged or a page lost its content.
 * Gives the first object number that nothing refers to.
 */
export function checkObjects(file: PdfFile): number {
  const seen = new Set<number>();
  let unused = file.number(file.trailer.get('Size')) ?? 0;
  for (const ref of reachable(file, [file.trailer.get('Root') ?? null], seen)) {
    if (file.isUnreadable(ref)) throw new PdfError(`Object ${ref.number} is unreadable`);
    unused = Math.max(unused, ref.number + 1);
  }
  const trailers = file.index.sections.map(({ trailer }) => trailer);
  for (const ref of reachable(file, trailers, seen)) unused = Math.max(unused, ref.number + 1);
  if (unused > MAX_NUMBER_IN_USE) throw new PdfError('Object numbers are out of range');

  // Some readers go by the count and others by the tree, so a signer could be shown fewer pages.
  const tree = readPageTree(file);
  const { pages, branches } = tree;
  const count = file.number(branches[0]?.dict.get('Count')) ?? pages.length;
  if (count !== pages.length) throw new PdfError('The pages are miscounted');

  for (const page of pages) {
    const contents = page.dict.get('Contents');
    const isLost = (part: Value | undefined): boolean =>
      part instanceof Ref && !file.index.entries.get(part.number);
    if ([contents, ...file.array(contents)].some(isLost)) {
      throw new PdfError('The content of a page is missing');
    }
  }
  if (file.source.isLenient) checkDrawing(file, tree);
  return unused;
}
