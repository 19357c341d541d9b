import { isDeepStrictEqual } from 'node:util';
import { objectHeaders, occurrences } from '../pdf/markers';
import { PdfError, Ref, type Value } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import { hasType } from '../pdf/rebuild-index';
import { Scanner, isSpace } from '../pdf/scanner';
import { wholeNumber, type Entry, type Section } from '../pdf/xref';

// Comparing objects is worth something only if every reader finds the same objects that we do.
// So what follows a signature must be plain, and each of its bytes must be accounted for.

class StrayBytes extends PdfError {}

const MAX_UPDATES = 500;

function demand(condition: boolean, problem: string): asserts condition {
  if (!condition) throw new PdfError(problem);
}

/** Reads the updates between two revisions from the first byte to the last. */
class UpdateReader {
  private readonly scanner: Scanner;
  private readonly written = new Map<number, Entry>();
  private readonly objectStarts = new Set<number>();
  private readonly trailers = new Set<Section>();
  private readonly hybridStreams = new Set<number>();
  private size: number;

  constructor(
    private readonly before: PdfFile,
    private readonly after: PdfFile,
  ) {
    this.scanner = new Scanner(after.bytes, before.bytes.length);
    this.size = before.number(before.trailer.get('Size')) ?? 0;
  }

  /** Gives where the last update ends. */
  read(sections: Section[]): number {
    for (const given of sections) {
      const section = this.merged(given);
      this.checkTrailer(section);
      const containers = this.readObjects(section);
      this.readEnding(section);
      this.checkPacked(section, containers);
      for (const [number, entry] of section.entries) this.written.set(number, entry);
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

  /** Adds the entries of a hybrid update's stream. Readers rank the two differently. */
  private merged(table: Section): Section {
    const offset = table.trailer.get('XRefStm');
    if (offset === undefined) return table;
    const stream = this.after.source.sectionAt(wholeNumber(offset), table.start);
    const isPlain = stream.isStream && !stream.isAmbiguous && !table.isStream;
    demand(isPlain && stream.start >= this.scanner.position, 'A hybrid update is ambiguous');
    // pdf.js follows this pointer too.
    demand(
      stream.trailer.get('Prev') === table.trailer.get('Prev') || !stream.trailer.has('Prev'),
      'A hybrid update has two pasts',
    );

    const entries = new Map(table.entries);
    const { ref } = this.after.objectAt(stream.start);
    const itself: Entry = { kind: 'plain', offset: stream.start, generation: ref.generation };
    const earlier = this.earlier(ref.number);
    demand(!earlier || earlier.kind === 'free', 'A cross-reference hides an object');
    for (const [number, entry] of [...stream.entries, [ref.number, itself] as const]) {
      demand(isDeepStrictEqual(entries.get(number) ?? entry, entry), 'A hybrid update disagrees');
      entries.set(number, entry);
    }
    this.hybridStreams.add(stream.start);
    return { ...table, entries };
  }

  private arriveAt(start: number): void {
    this.scanner.peek();
    if (this.scanner.position < start) throw new StrayBytes('Bytes belong to no object');
    demand(this.scanner.position === start, 'Objects overlap');
  }

  private checkTrailer(section: Section): void {
    const { trailer, entries } = section;
    demand(!section.isAmbiguous, 'The cross-reference is ambiguous');

    // Some readers ignore every object at or above `/Size`, and others do not.
    const size = trailer.get('Size');
    demand(typeof size === 'number', 'The size is missing');
    for (const [number, entry] of this.before.index.entries) {
      if (size >= this.size) break;
      demand(number < size || entry.kind === 'free', 'The size leaves out objects');
    }
    for (const [number, entry] of [...this.written, ...entries]) {
      const isItself = entry.kind === 'plain' && entry.offset === section.start;
      demand(number < size || entry.kind === 'free' || isItself, 'The size leaves out objects');
    }
    this.size = size;
  }

  /** Gives the numbers of the new object streams. */
  private readObjects(section: Section): Set<number> {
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
        demand(section.isStream, 'An entry points to the table');
        continue;
      }

      this.arriveAt(start);
      const { ref, value, end, isAmbiguous } = this.after.objectAt(entry.offset);
      demand(ref.number === number && ref.generation === entry.generation, 'A misplaced object');
      demand(!isAmbiguous && !(value instanceof Ref), 'An object is ambiguous');
      demand(
        hasType(value, 'XRef') === this.hybridStreams.has(start),
        'A cross-reference is outside the chain',
      );
      if (hasType(value, 'ObjStm')) containers.add(number);
      this.objectStarts.add(start);
      this.scanner.position = end;
    }
    return containers;
  }

  private readEnding(section: Section): void {
    const { scanner, after } = this;
    this.arriveAt(section.start);
    if (section.isStream) {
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

  private checkPacked(section: Section, containers: Set<number>): void {
    for (const [number, entry] of section.entries) {
      if (entry.kind !== 'packed') continue;
      const isKnown = isDeepStrictEqual(entry, this.earlier(number));
      demand(isKnown || containers.has(entry.container), 'An entry points into an older stream');
    }
    if (containers.size === 0) return;

    const revision = new PdfFile(this.after.source, this.scanner.position);
    for (const container of containers) {
      const packed = revision.objectStream(container);
      const values: Value[] = packed.numbers.map((number, index) => {
        const entry: Entry = { kind: 'packed', container, index };
        demand(isDeepStrictEqual(section.entries.get(number), entry), 'A packed object is hidden');
        return packed.valueAt(index, number);
      });
      const hasBareRef = values.some((value) => value instanceof Ref);
      demand(!packed.isAmbiguous && !hasBareRef, 'A packed object is ambiguous');
    }
    for (const [number, entry] of section.entries) {
      if (entry.kind !== 'packed' || !containers.has(entry.container)) continue;
      revision.objectStream(entry.container).valueAt(entry.index, number);
    }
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
