import { view } from '../bytes';
import { Entries } from './entries';
import { DecodeBudget, TooComplexError } from './filters';
import type { ObjectStream } from './object-stream';
import { PdfError, type Ref, type Stream, type Value } from './objects';
import type { IndirectObject } from './parse';
import { Scanner } from './scanner';
import { MAX_ENTRIES, readSection, wholeNumber, type Section } from './xref';

/** Where every object of one revision is. */
export interface Index {
  /** Newest first. */
  sections: Section[];
  entries: Entries;
  trailer: Section['trailer'];
}

const HEADER_WINDOW = 1024;
const MAX_SECTIONS = 5000;

/** A file's bytes, and what has been parsed of them. All its revisions share that work. */
export class Source {
  readonly bytes: Buffer;
  /** Where the header starts, or -1 when there is none. */
  readonly header: number;
  readonly budget = new DecodeBudget();
  readonly objects = new Map<number, IndirectObject>();
  readonly objectStreams = new WeakMap<Stream, ObjectStream>();
  decrypt: ((value: Value, owner: Ref) => Value) | null = null;
  private readonly sections = new Map<number, Section>();

  constructor(
    bytes: Uint8Array,
    /** Objects are read with `BAD_TOKEN` in place of each word that is no value. */
    readonly isLenient = false,
  ) {
    this.bytes = view(bytes);
    this.header = this.bytes.subarray(0, HEADER_WINDOW).indexOf('%PDF-');
  }

  /** What the file's own offsets count from. */
  get origin(): number {
    return Math.max(this.header, 0);
  }

  /** Offsets often point at the line break before the thing they mean. */
  startOf(offset: number): number {
    const scanner = new Scanner(this.bytes, offset);
    scanner.peek();
    return scanner.position;
  }

  /** The index of the file as it was when it had `length` bytes. */
  indexAt(length: number): Index {
    const keyword = this.bytes.subarray(0, length).lastIndexOf('startxref');
    if (keyword < 0) throw new PdfError('There is no startxref');
    const scanner = new Scanner(this.bytes.subarray(0, length), keyword + 'startxref'.length);

    const sections = new Set<Section>();
    const tables: Section['entries'][] = [];
    let offset: Value | undefined = scanner.integer();
    let listed = 0;
    do {
      const section = this.sectionAt(wholeNumber(offset), length);
      if (sections.has(section)) throw new PdfError('The cross-reference loops');
      sections.add(section);
      const hybrid = section.trailer.get('XRefStm');
      const hidden = typeof hybrid === 'number' ? this.sectionAt(hybrid, length).entries : null;
      listed += section.entries.size + (hidden?.size ?? 0);
      if (sections.size > MAX_SECTIONS || listed > MAX_ENTRIES) {
        throw new TooComplexError('The cross-reference is too large');
      }
      if (hidden) {
        // The table marks as free what only the stream knows.
        const inUse = [...section.entries].filter(([, entry]) => entry.kind !== 'free');
        tables.push(new Map(inUse), hidden);
      }
      tables.push(section.entries);
      offset = section.trailer.get('Prev');
    } while (offset);

    const [newest] = sections;
    return {
      sections: [...sections],
      entries: new Entries(tables),
      trailer: newest?.trailer ?? new Map<string, Value>(),
    };
  }

  sectionAt(offset: number, length: number): Section {
    const start = this.startOf(this.origin + offset);
    let section = this.sections.get(start);
    if (!section) {
      section = readSection(this.bytes, start, this.origin, this.budget);
      this.sections.set(start, section);
    }
    if (section.end > length) throw new PdfError('A cross-reference lies beyond its revision');
    return section;
  }
}
