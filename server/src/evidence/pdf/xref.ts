import { TooComplexError, decodeStream, type DecodeBudget } from './filters';
import { PdfError, Stream, isDict, type Dict, type Value } from './objects';
import { MAX_OBJECT_NUMBER, parseIndirectObject, parseValue } from './parse';
import { Scanner } from './scanner';

export type Entry =
  | { kind: 'free' }
  | { kind: 'plain'; offset: number; generation: number }
  | { kind: 'packed'; container: number; index: number };

/** One cross-reference table or stream, with its trailer. Offsets count from the file's start. */
export interface Section {
  start: number;
  end: number;
  /** The object number of a stream. Null for a table. */
  number: number | null;
  entries: Map<number, Entry>;
  trailer: Dict;
  isAmbiguous: boolean;
}

const FREE: Entry = { kind: 'free' };
export const MAX_ENTRIES = 2_000_000;

function addEntry(section: Section, number: number, entry: Entry): void {
  if (section.entries.size >= MAX_ENTRIES) throw new TooComplexError('Too many objects');
  if (number > MAX_OBJECT_NUMBER) throw new PdfError('An object number is out of range');
  if (section.entries.has(number)) section.isAmbiguous = true;
  else section.entries.set(number, entry);
}

function plainEntry(offset: number, generation: number, origin: number): Entry {
  // Several producers mark an unused number as in use, at offset zero.
  return offset === 0 ? FREE : { kind: 'plain', offset: origin + offset, generation };
}

function readTable(scanner: Scanner, section: Section, origin: number): void {
  while (!scanner.take('trailer')) {
    let first = scanner.integer();
    const count = scanner.integer();
    for (let index = 0; index < count; index++) {
      const offset = scanner.integer();
      const generation = scanner.integer();
      const isInUse = scanner.take('n');
      if (!isInUse) scanner.expect('f');
      // Scanners number the head of the free list 1. Most readers correct that, but not all.
      if (first === 1 && index === 0 && !isInUse) {
        section.isAmbiguous = true;
        if (generation === 65_535) first = 0;
      }
      addEntry(section, first + index, isInUse ? plainEntry(offset, generation, origin) : FREE);
    }
  }
  const trailer = parseValue(scanner);
  if (!isDict(trailer)) scanner.fail('Expected a trailer');
  section.trailer = trailer;
  section.end = scanner.position;
  section.isAmbiguous ||= scanner.isAmbiguous;
}

export function wholeNumber(value: Value | undefined): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0) return value;
  throw new PdfError('Expected a whole number');
}

function wholeNumbers(value: Value | undefined): number[] {
  if (!Array.isArray(value)) throw new PdfError('Expected an array');
  return value.map(wholeNumber);
}

function readRows(stream: Stream, data: Buffer, section: Section, origin: number): void {
  const widths = wholeNumbers(stream.dict.get('W'));
  const [typeWidth = 0, firstWidth = 0, secondWidth = 0] = widths;
  if (widths.length !== 3 || firstWidth === 0 || widths.some((width) => width > 8)) {
    throw new PdfError('Bad column widths');
  }
  const ranges = wholeNumbers(stream.dict.get('Index') ?? [0, stream.dict.get('Size') ?? null]);

  let position = 0;
  const column = (width: number): number => {
    if (position + width > data.length) throw new PdfError('The cross-reference is cut short');
    let value = 0;
    for (const end = position + width; position < end; position++) {
      value = value * 256 + (data[position] ?? 0);
    }
    return value;
  };
  for (let range = 0; range < ranges.length; range += 2) {
    const start = wholeNumber(ranges[range]);
    const end = start + wholeNumber(ranges[range + 1]);
    for (let number = start; number < end; number++) {
      const type = typeWidth === 0 ? 1 : column(typeWidth);
      const [first, second] = [column(firstWidth), column(secondWidth)];
      if (type > 2) section.isAmbiguous = true;
      if (type === 2)
        addEntry(section, number, { kind: 'packed', container: first, index: second });
      else addEntry(section, number, type === 1 ? plainEntry(first, second, origin) : FREE);
    }
  }
}

/** `origin` is where the header sits, which is what the file's own offsets count from. */
export function readSection(
  bytes: Buffer,
  start: number,
  origin: number,
  budget: DecodeBudget,
): Section {
  const scanner = new Scanner(bytes, start);
  const isStream = !scanner.take('xref');
  const section: Section = {
    start,
    end: start,
    number: null,
    entries: new Map(),
    trailer: new Map(),
    isAmbiguous: false,
  };
  if (!isStream) {
    readTable(scanner, section, origin);
    return section;
  }

  const { ref, value, end, isAmbiguous } = parseIndirectObject(bytes, start);
  if (!(value instanceof Stream)) throw new PdfError('Expected a cross-reference stream');
  Object.assign(section, { end, number: ref.number, isAmbiguous, trailer: value.dict });
  readRows(value, decodeStream(value, budget), section, origin);
  return section;
}
