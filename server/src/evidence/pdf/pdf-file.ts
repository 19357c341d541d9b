import { TooComplexError, decodeStream } from './filters';
import { ObjectStream } from './object-stream';
import { BAD_TOKEN, Name, PdfError, Ref, Stream, Text, isDict, refsIn } from './objects';
import type { Dict, Value } from './objects';
import { parseIndirectObject, type IndirectObject } from './parse';
import { Source, type Index } from './source';
import { wholeNumber } from './xref';

type Given = Value | undefined;

const MAX_NESTED_LOADS = 16;

/** One revision of a PDF, read lazily and never changed. */
export class PdfFile {
  readonly bytes: Buffer;
  private readonly loaded = new Map<number, Value>();
  private readonly unreadable = new Set<number>();
  private nestedLoads = 0;

  constructor(
    readonly source: Source,
    length = source.bytes.length,
    readonly index: Index = source.indexAt(length),
  ) {
    this.bytes = source.bytes.subarray(0, length);
  }

  static open(bytes: Uint8Array): PdfFile {
    return new PdfFile(new Source(bytes));
  }

  get trailer(): Dict {
    return this.index.trailer;
  }

  get catalog(): Dict {
    const catalog = this.dict(this.trailer.get('Root'));
    if (!catalog) throw new PdfError('There is no catalog');
    return catalog;
  }

  /** Follows a reference. As in every reader, a missing or unreadable object is null. */
  resolve(value: Given): Value {
    if (!(value instanceof Ref)) return value ?? null;
    const entry = this.index.entries.get(value.number);
    const generation = entry?.kind === 'plain' ? entry.generation : 0;
    if (generation !== value.generation) return null;

    let loaded = this.loaded.get(value.number);
    if (loaded === undefined) {
      // Null meanwhile, so that an object which needs itself to be read ends the search.
      this.loaded.set(value.number, null);
      loaded = this.load(value.number);
      this.loaded.set(value.number, loaded);
    }
    return loaded;
  }

  /** Frees what only this revision holds. It can still be read afterwards. */
  release(): void {
    this.loaded.clear();
  }

  /** The index lists the object, but its bytes are not there or make no sense. */
  isUnreadable(ref: Ref): boolean {
    return this.resolve(ref) === null && this.unreadable.has(ref.number);
  }

  dict(value: Given): Dict | undefined {
    const resolved = this.resolve(value);
    return isDict(resolved) ? resolved : undefined;
  }

  /** Empty when the value is not an array. */
  array(value: Given): Value[] {
    const resolved = this.resolve(value);
    return Array.isArray(resolved) ? resolved : [];
  }

  number(value: Given): number | undefined {
    const resolved = this.resolve(value);
    return typeof resolved === 'number' && Number.isFinite(resolved) ? resolved : undefined;
  }

  /** Undefined unless the value is an array of numbers only. */
  numbers(value: Given): number[] | undefined {
    const items = this.array(value).map((item) => this.number(item));
    return items.length > 0 && items.every((item) => item !== undefined) ? items : undefined;
  }

  name(value: Given): string | undefined {
    const resolved = this.resolve(value);
    return resolved instanceof Name ? resolved.value : undefined;
  }

  text(value: Given): string | undefined {
    const resolved = this.resolve(value);
    return resolved instanceof Text ? resolved.toString() : undefined;
  }

  decode(stream: Stream): Buffer {
    return decodeStream(stream, this.source.budget, (value) => this.resolve(value));
  }

  objectAt(offset: number): IndirectObject {
    const known = this.source.objects.get(offset);
    if (known && known.end <= this.bytes.length) return known;

    const object = parseIndirectObject(
      this.bytes,
      offset,
      (length) => this.resolve(length),
      this.source.isLenient,
    );
    object.value = this.source.decrypt?.(object.value, object.ref) ?? object.value;
    // A later revision can redefine a stream's length or filter, so such a stream is not shared.
    const isShareable = !(object.value instanceof Stream && refsIn(object.value).length > 0);
    if (isShareable) this.source.objects.set(offset, object);
    return object;
  }

  objectStream(number: number): ObjectStream {
    const stream = this.resolve(new Ref(number));
    if (!(stream instanceof Stream)) throw new PdfError(`Object ${number} is not a stream`);
    let packed = this.source.objectStreams.get(stream);
    if (!packed) {
      const count = wholeNumber(this.resolve(stream.dict.get('N')));
      const first = wholeNumber(this.resolve(stream.dict.get('First')));
      packed = new ObjectStream(this.decode(stream), count, first, this.source.isLenient);
      this.source.objectStreams.set(stream, packed);
    }
    return packed;
  }

  private load(number: number): Value {
    if (this.nestedLoads >= MAX_NESTED_LOADS) throw new TooComplexError('Objects nest too deeply');
    this.nestedLoads++;
    try {
      const value = this.read(number);
      // Readers disagree on whether to follow an object that is only another reference.
      if (value instanceof Ref && value !== BAD_TOKEN)
        throw new PdfError(`Object ${number} is a reference`);
      return value;
    } catch (error) {
      if (!(error instanceof PdfError) || error instanceof TooComplexError) throw error;
      this.unreadable.add(number);
      return null;
    } finally {
      this.nestedLoads--;
    }
  }

  private read(number: number): Value {
    const entry = this.index.entries.get(number);
    if (!entry || entry.kind === 'free') return null;
    if (entry.kind === 'packed') {
      return this.objectStream(entry.container).valueAt(entry.index, number);
    }
    const { ref, value } = this.objectAt(entry.offset);
    if (ref.number !== number || ref.generation !== entry.generation) {
      throw new PdfError(`Object ${number} is misplaced`);
    }
    return value;
  }
}
