import { Entries } from './entries';
import { TooComplexError } from './filters';
import { objectHeaders, occurrences } from './markers';
import { Name, PdfError, Stream, isDict, type Dict, type Value } from './objects';
import { MAX_OBJECT_NUMBER, parseIndirectObject, parseValue } from './parse';
import { PdfFile } from './pdf-file';
import { Scanner } from './scanner';
import type { Source } from './source';
import { MAX_ENTRIES, type Entry } from './xref';

/** Each failed parse may have read to the end of the file, so few are tolerated. */
const MAX_FAILURES = 20;

export function hasType(value: Value, type: string): value is Stream {
  const name = value instanceof Stream ? value.dict.get('Type') : undefined;
  return name instanceof Name && name.value === type;
}

function lastTrailer(bytes: Buffer): Dict | undefined {
  const keywords = [...occurrences(bytes, 'trailer')].slice(-MAX_FAILURES).reverse();
  for (const keyword of keywords) {
    const trailer = parseValue(new Scanner(bytes, keyword + 'trailer'.length));
    if (isDict(trailer) && trailer.has('Root')) return trailer;
  }
  return undefined;
}

/** Reads a file whose cross-reference is wrong by finding its objects. The last copy of each wins. */
export function openByScanning(source: Source): PdfFile {
  const { bytes } = source;
  const found: { number: number; entry: Entry; isContainer: boolean }[] = [];
  let trailer: Dict | undefined;
  let end = 0;
  let failures = 0;

  for (const { offset, number, generation } of objectHeaders(bytes)) {
    if (offset < end || number > MAX_OBJECT_NUMBER) continue;
    if (found.length >= MAX_ENTRIES) throw new TooComplexError('Too many objects');
    let value: Value = null;
    try {
      ({ value, end } = parseIndirectObject(bytes, offset, undefined, source.isLenient));
    } catch (error) {
      if (++failures > MAX_FAILURES) throw error;
    }
    if (hasType(value, 'XRef') && value.dict.has('Root')) trailer = value.dict;
    const entry: Entry = { kind: 'plain', offset, generation };
    found.push({ number, entry, isContainer: hasType(value, 'ObjStm') });
  }
  trailer ??= lastTrailer(bytes);
  if (!trailer) throw new PdfError('There is no trailer');

  const index = { sections: [], trailer };
  const plain = new Map(found.map(({ number, entry }) => [number, entry]));
  const containers = new PdfFile(source, bytes.length, { ...index, entries: new Entries([plain]) });
  const entries = new Map<number, Entry>();
  for (const { number, entry, isContainer } of found) {
    entries.set(number, entry);
    if (!isContainer) continue;
    containers.objectStream(number).numbers.forEach((member, position) => {
      entries.set(member, { kind: 'packed', container: number, index: position });
    });
  }
  return new PdfFile(source, bytes.length, { ...index, entries: new Entries([entries]) });
}
