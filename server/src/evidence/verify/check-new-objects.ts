import { isDeepStrictEqual } from 'node:util';
import { PdfError, Ref, refsIn, type Value } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import type { Entry, Section } from '../pdf/xref';

export function demand(condition: boolean, problem: string): asserts condition {
  if (!condition) throw new PdfError(problem);
}

/** A reference of the wrong generation is null to us, and followed by readers that ignore those. */
export function hasClearMeaning(file: PdfFile, value: Value): boolean {
  if (value instanceof Ref) return false;
  return refsIn(value).every(({ number, generation }) => {
    const entry = file.index.entries.get(number);
    if (!entry || entry.kind === 'free') return true;
    return generation === (entry.kind === 'plain' ? entry.generation : 0);
  });
}

/** An update's object streams must hold exactly what its cross-reference says that they do. */
export function checkPacked(
  file: PdfFile,
  section: Section,
  updateEnd: number,
  containers: Set<number>,
  earlier: (number: number) => Entry | undefined,
): void {
  const listed = new Set<number>();
  const revision = containers.size > 0 ? new PdfFile(file.source, updateEnd) : file;
  for (const container of containers) {
    const packed = revision.objectStream(container);
    packed.numbers.forEach((number, index) => {
      const entry: Entry = { kind: 'packed', container, index };
      demand(isDeepStrictEqual(section.entries.get(number), entry), 'A packed object is hidden');
      demand(hasClearMeaning(file, packed.valueAt(index, number)), 'A packed object is ambiguous');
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
