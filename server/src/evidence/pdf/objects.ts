import { PdfString } from '@libpdf/core';
import { view } from '../bytes';

export type Value = null | boolean | number | Name | Text | Ref | Value[] | Dict | Stream;

/** Keys and names hold one character for each byte, so writing them back changes nothing. */
export type Dict = Map<string, Value>;

export class Name {
  constructor(readonly value: string) {}
}

/** A PDF string. */
export class Text {
  constructor(readonly bytes: Buffer) {}

  static of(text: string): Text {
    if (/^[ -~]*$/.test(text)) return new Text(Buffer.from(text, 'latin1'));
    return new Text(Buffer.from(`\ufeff${text}`, 'utf16le').swap16());
  }

  toString(): string {
    return new PdfString(this.bytes).asString();
  }
}

export class Ref {
  constructor(
    readonly number: number,
    readonly generation = 0,
  ) {}
}

/** What a lenient reading puts in place of a word that is no value. It refers to nothing. */
export const BAD_TOKEN = new Ref(-1);

export class Stream {
  readonly data: Buffer;

  /** `data` is as stored: still encoded by the dictionary's filters. */
  constructor(
    readonly dict: Dict,
    data: Uint8Array,
  ) {
    this.data = view(data);
  }
}

/** The file breaks the format. The message is for developers. */
export class PdfError extends Error {
  override readonly name = 'PdfError';
}

type Entries = Record<string, Value | string | undefined>;

/** Copies a dictionary with changes. A string is a name, and `undefined` removes its key. */
export function withEntries(base: Dict | undefined, entries: Entries): Dict {
  const result: Dict = new Map(base);
  for (const [key, value] of Object.entries(entries)) {
    if (value === undefined) result.delete(key);
    else result.set(key, typeof value === 'string' ? new Name(value) : value);
  }
  return result;
}

export function dict(entries: Entries): Dict {
  return withEntries(undefined, entries);
}

export function isDict(value: Value | undefined): value is Dict {
  return value instanceof Map;
}

export function isSameRef(a: Value | undefined, b: Value | undefined): boolean {
  return (
    a instanceof Ref && b instanceof Ref && a.number === b.number && a.generation === b.generation
  );
}

/** Rebuilds a value with each of its leaves replaced. References are leaves. */
export function mapLeaves(value: Value, replace: (leaf: Value) => Value): Value {
  const mapDict = (source: Dict): Dict =>
    new Map([...source].map(([key, item]) => [key, mapLeaves(item, replace)]));
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, replace));
  if (isDict(value)) return mapDict(value);
  if (value instanceof Stream) return new Stream(mapDict(value.dict), value.data);
  return replace(value);
}

export function refsIn(value: Value): Ref[] {
  if (Array.isArray(value)) return value.flatMap(refsIn);
  if (isDict(value)) return [...value.values()].flatMap(refsIn);
  if (value instanceof Stream) return refsIn(value.dict);
  return value instanceof Ref ? [value] : [];
}
