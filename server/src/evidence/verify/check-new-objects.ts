import { isDeepStrictEqual } from 'node:util';
import { PdfError, Ref, isSameRef, refsIn, type Value } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import type { Entry, Section } from '../pdf/xref';

export function demand(condition: boolean, problem: string): asserts condition {
  if (!condition) throw new PdfError(problem);
}

/** The two revisions that an update lies between. */
export interface Span {
  before: PdfFile;
  after: PdfFile;
}

/**
 * A reference of the wrong generation is null to us, and followed by readers that ignore those. So
 * an object may keep such a reference, but not gain one.
 */
export function hasClearMeaning({ before, after }: Span, owner: Ref, value: Value): boolean {
  if (value instanceof Ref) return false;
  const isStale = ({ number, generation }: Ref): boolean => {
    const entry = after.index.entries.get(number);
    if (!entry || entry.kind === 'free') return false;
    return generation !== (entry.kind === 'plain' ? entry.generation : 0);
  };
  const stale = refsIn(value).filter(isStale);
  const earlier = stale.length > 0 ? refsIn(before.resolve(owner)) : [];
  return stale.every((ref) => earlier.some((kept) => isSameRef(kept, ref)));
}

/** An update's object streams must hold exactly what its cross-reference says that they do. */
export function checkPacked(
  span: Span,
  section: Section,
  updateEnd: number,
  containers: Set<number>,
  earlier: (number: number) => Entry | undefined,
): void {
  const listed = new Set<number>();
  const revision = containers.size > 0 ? new PdfFile(span.after.source, updateEnd) : span.after;
  for (const container of containers) {
    const packed = revision.objectStream(container);
    packed.numbers.forEach((number, index) => {
      const entry: Entry = { kind: 'packed', container, index };
      demand(isDeepStrictEqual(section.entries.get(number), entry), 'A packed object is hidden');
      const value = packed.valueAt(index, number);
      demand(hasClearMeaning(span, new Ref(number), value), 'A packed object is ambiguous');
      listed.add(number);
    });
    demand(!packed.isAmbiguous, 'An object stream is ambiguous');
  }

  for (const [number, entry] of section.entries) {
    if (entry.kind !== 'packed' || listed.has(number)) continue;
    const isKnown = !containers.has(entry.container) && isDeepStrictEqual(entry, earlier(number));
    demand(isKnown, 'An entry points to a packed object that its update did not write');
  }
}
