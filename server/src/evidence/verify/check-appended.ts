import { isDeepStrictEqual } from 'node:util';
import { objectHeaders, occurrences } from '../pdf/markers';
import { PdfError } from '../pdf/objects';
import type { PdfFile } from '../pdf/pdf-file';
import { hasType } from '../pdf/rebuild-index';
import { Scanner, isSpace } from '../pdf/scanner';
import type { Entry, Section } from '../pdf/xref';
import { checkPacked, demand, hasClearMeaning } from './check-new-objects';

// Comparing objects is worth something only if every reader finds the same objects that we do.
// So what follows a signature must be plain, and each of its bytes must be accounted for.

class StrayBytes extends PdfError {}

const MAX_UPDATES = 500;

/** Reads the updates between two revisions from the first byte to the last. */
class UpdateReader {
  private readonly scanner: Scanner;
  private readonly written = new Map<number, Entry>();
  private readonly objectStarts = new Set<number>();
  private readonly trailers = new Set<Section>();

  private size: number;

  constructor(
    readonly before: PdfFile,
    readonly after: PdfFile,
  ) {
    this.scanner = new Scanner(after.bytes, before.bytes.length);
    this.size = before.number(before.trailer.get('Size')) ?? 0;
  }

  /** Gives where the last update ends. */
  read(sections: Section[]): number {
    for (const section of sections) {
      this.checkTrailer(section);
      const { containers, echoes } = this.readObjects(section);
      this.checkEchoes(section, echoes);
      this.readEnding(section);
      checkPacked(this, section, this.scanner.position, containers, (number) =>
        this.earlier(number),
      );
      this.record(section);
    }
    if (sections.length > 0) this.checkNothingHides();
    return this.scanner.position;
  }

  private earlier(number: number): Entry | undefined {
    return this.written.get(number) ?? this.before.index.entries.get(number);
  }

  private startOf(offset: number): number {
    return this.after.source.startOf(offset);
  }

  private arriveAt(start: number): void {
    this.scanner.peek();
    if (this.scanner.position < start) throw new StrayBytes('Bytes belong to no object');
    demand(this.scanner.position === start, 'Objects overlap');
  }

  private checkTrailer(section: Section): void {
    const { trailer, entries } = section;
    demand(!section.isAmbiguous, 'The cross-reference is ambiguous');

    const isSameDocument = ['Root', 'Encrypt'].every((key) =>
      isDeepStrictEqual(trailer.get(key), this.before.trailer.get(key)),
    );
    demand(isSameDocument, 'An update names another catalog or key');
    // Some readers ignore every object at or above `/Size`, and others do not.
    const size = trailer.get('Size');
    demand(typeof size === 'number', 'The size is missing');
    if (size < this.size) {
      const earlier = this.before.index.entries;
      demand(size > earlier.highest((number) => earlier.isInUse(number)), 'The size has shrunk');
    }
    for (const [number, entry] of [...this.written, ...entries]) {
      const isItself = entry.kind === 'plain' && entry.offset === section.start;
      demand(number < size || entry.kind === 'free' || isItself, 'The size leaves out objects');
    }
    this.size = size;
  }

  private record({ entries }: Section): void {
    for (const [number, entry] of entries) {
      // A reader that repairs the file would take the plain copy, which nobody has compared.
      const wasInUse = this.before.index.entries.isInUse(number);
      const hidesCopy = wasInUse && this.written.get(number)?.kind === 'plain';
      demand(!hidesCopy || entry.kind === 'plain', 'An object is written and then withdrawn');
      this.written.set(number, entry);
    }
  }

  /** PDFBox writes a cross-reference stream beside its table. It may only say the same. */
  private checkEchoes(section: Section, echoes: number[]): void {
    const { source } = this.after;
    const hybrid = section.trailer.get('XRefStm');
    const isEcho =
      typeof hybrid === 'number' && echoes.includes(this.startOf(source.origin + hybrid));
    demand(hybrid === undefined || isEcho, 'An update has two cross-references');
    for (const start of echoes) {
      const echo = source.sectionAt(start - source.origin, section.start);
      const isSame =
        ['Root', 'Prev', 'Encrypt', 'XRefStm'].every(
          (key) =>
            !echo.trailer.has(key) ||
            isDeepStrictEqual(echo.trailer.get(key), section.trailer.get(key)),
        ) &&
        [...echo.entries].every(([number, entry]) =>
          isDeepStrictEqual(entry, section.entries.get(number)),
        );
      demand(isSame && !echo.isAmbiguous, 'Two cross-references disagree');
    }
  }

  /** Gives the numbers of the new object streams, and where any cross-reference streams start. */
  private readObjects(section: Section): { containers: Set<number>; echoes: number[] } {
    const echoes: number[] = [];
    const updateStart = this.scanner.position;
    const containers = new Set<number>();
    const plain = [...section.entries]
      .flatMap(([number, entry]) => (entry.kind === 'plain' ? [{ number, entry }] : []))
      .sort((a, b) => a.entry.offset - b.entry.offset);

    for (const { number, entry } of plain) {
      const earlier = this.earlier(number);
      if (entry.offset < updateStart) {
        demand(isDeepStrictEqual(entry, earlier), 'An entry points back to another object');
        continue;
      }
      const isOlder = earlier?.kind === 'plain' && earlier.generation > entry.generation;
      demand(!isOlder, 'A generation goes backwards');
      const start = this.startOf(entry.offset);
      if (start === section.start) {
        demand(section.number !== null, 'An entry points to the table');
        continue;
      }

      this.arriveAt(start);
      const { ref, value, end, isAmbiguous } = this.after.objectAt(entry.offset);
      demand(ref.number === number && ref.generation === entry.generation, 'A misplaced object');
      demand(!isAmbiguous && hasClearMeaning(this, ref, value), 'An object is ambiguous');
      if (hasType(value, 'XRef')) echoes.push(start);
      if (hasType(value, 'ObjStm')) containers.add(number);
      this.objectStarts.add(start);
      this.scanner.position = end;
    }
    return { containers, echoes };
  }

  private readEnding(section: Section): void {
    const { scanner, after } = this;
    this.arriveAt(section.start);
    if (section.number !== null) {
      // It takes an object number too, which a reader that repairs the file would honour.
      const { ref, value } = after.objectAt(section.start);
      const own: Entry | undefined = section.entries.get(ref.number) ?? this.earlier(ref.number);
      const isItself = own?.kind === 'plain' && this.startOf(own.offset) === section.start;
      demand(hasType(value, 'XRef'), 'A cross-reference stream has no type');
      demand(!own || own.kind === 'free' || isItself, 'A cross-reference hides an object');
      this.objectStarts.add(section.start);
    } else {
      this.trailers.add(section);
    }

    scanner.position = section.end;
    if (!scanner.take('startxref')) throw new StrayBytes('Bytes follow the cross-reference');
    const target = this.startOf(after.source.origin + scanner.integer());
    demand(target === section.start, 'An update points to another');
    while (isSpace(after.bytes[scanner.position])) scanner.position++;
    const marker = after.bytes.toString('latin1', scanner.position, scanner.position + 5);
    demand(marker === '%%EOF', 'An update has no end marker');
    scanner.position += marker.length;
  }

  /** A reader that decides to repair the file takes objects from inside streams and comments. */
  private checkNothingHides(): void {
    const bytes = this.after.bytes.subarray(0, this.scanner.position);
    const from = this.before.bytes.length;
    for (const { offset } of objectHeaders(bytes, from)) {
      demand(this.objectStarts.has(offset), 'An object hides inside another');
    }
    const keywords = [...occurrences(bytes, 'trailer', from)].filter(
      (offset) => new Scanner(bytes, offset + 'trailer'.length).peek() === 0x3c,
    );
    demand(keywords.length <= this.trailers.size, 'A trailer hides inside an object');
  }
}

function newSections(before: PdfFile, after: PdfFile): Section[] {
  const [signed] = before.index.sections;
  const count = signed ? after.index.sections.indexOf(signed) : -1;
  demand(count >= 0 && count <= MAX_UPDATES, 'The updates do not continue the signed revision');
  return after.index.sections.slice(0, count).reverse();
}

/** Says what is wrong with the bytes that `after` adds to `before`, if anything. */
export function checkAppended(
  before: PdfFile,
  after: PdfFile,
  allowsPadding: boolean,
): 'structure' | 'stray_bytes' | null {
  let end: number;
  try {
    end = new UpdateReader(before, after).read(newSections(before, after));
  } catch (error) {
    if (!(error instanceof PdfError)) throw error;
    return error instanceof StrayBytes ? 'stray_bytes' : 'structure';
  }

  const rest = after.bytes.subarray(end);
  if (rest.length === 0 || (allowsPadding && rest.every(isSpace))) return null;
  // The line of the end marker may be finished, and nothing more.
  const lastLine = after.bytes.toString('latin1', Math.max(after.bytes.length - 7, 0));
  return rest.length <= 2 && /%%EOF(\r\n?|\n)$/.test(lastLine) ? null : 'stray_bytes';
}
