import { isDeepStrictEqual } from 'node:util';
import { BAD_TOKEN, Ref, Stream, isDict, type Dict, type Value } from './objects';
import { CR, LF, MAX_NUMBER_LENGTH, Scanner, isSpace } from './scanner';

export interface IndirectObject {
  ref: Ref;
  value: Value;
  /** The first byte after it. */
  end: number;
  isAmbiguous: boolean;
}

/** The format's limit. Above it, a reader's 32-bit arithmetic may land on another object. */
export const MAX_OBJECT_NUMBER = 8_388_607;
const MAX_GENERATION = 65_535;
const MAX_DEPTH = 100;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** Holds a `BAD_TOKEN` that stood where a key should. */
export const BAD_KEY = 'Unreadable';
const STRUCTURE_WORD = /^(end)?(obj|stream)|^(xref|trailer|startxref)$/;

const INTEGER_KEYS = new Set([
  ...['Rotate', 'Count', 'F', 'Ff', 'Q', 'R', 'P', 'MaxLen', 'Size', 'Prev', 'First', 'Length'],
  ...['Width', 'Height', 'BitsPerComponent', 'Predictor', 'Columns', 'Colors', 'Rows', 'K'],
  ...['FirstChar', 'LastChar', 'Flags', 'LC', 'LJ', 'OPM', 'FormType', 'FunctionType'],
  ...['ShadingType', 'PatternType', 'PaintType', 'TilingType', 'BitsPerSample', 'EarlyChange'],
]);

function parseRefAfter(scanner: Scanner, number: number): Ref | null {
  const { position } = scanner;
  const generation = scanner.digits();
  if (generation === null || !scanner.keyword('R')) {
    scanner.position = position;
    return null;
  }
  if (number > MAX_OBJECT_NUMBER || generation > MAX_GENERATION) scanner.isAmbiguous = true;
  return new Ref(number, generation);
}

/** Reading on past a delimiter or the file's own structure would swallow the next object. */
function badToken(scanner: Scanner, word: string): Value {
  if (!scanner.isLenient || word === '' || STRUCTURE_WORD.test(word)) {
    scanner.fail('Expected a value');
  }
  return BAD_TOKEN;
}

function parseWord(scanner: Scanner): Value {
  const word = scanner.word();
  if (word.length > MAX_NUMBER_LENGTH) scanner.isAmbiguous = true;
  if (/^\d+$/.test(word)) return parseRefAfter(scanner, Number(word)) ?? Number(word);
  if (NUMBER.test(word)) return Number(word);
  if (word === 'true' || word === 'false') return word === 'true';
  if (word === 'null') return null;
  if (!/^[-+.\d]/.test(word)) return badToken(scanner, word);
  // Producers write `--5`, `1e-5` and `0.0.1`, and each reader makes its own sense of them.
  scanner.isAmbiguous = true;
  return parseFloat(word.replace(/^-+/, '-')) || 0;
}

function parseDict(scanner: Scanner, depth: number): Dict {
  const entries: Dict = new Map();
  while (!scanner.take('>>')) {
    if (scanner.isLenient && scanner.peek() !== 0x2f) {
      entries.set(BAD_KEY, badToken(scanner, scanner.word()));
      continue;
    }
    const key = scanner.name().value;
    const hasValue = scanner.peek() !== 0x3e;
    const parse = INTEGER_KEYS.has(key) ? parseObjectValue : parseValue;
    const value = hasValue ? parse(scanner, depth + 1) : null;
    const isContradicted = entries.has(key) && !isDeepStrictEqual(entries.get(key), value);
    if (!hasValue || isContradicted) scanner.isAmbiguous = true;
    entries.set(key, value);
  }
  return entries;
}

export function parseValue(scanner: Scanner, depth = 0): Value {
  if (depth > MAX_DEPTH) scanner.fail('Values are nested too deeply');
  switch (scanner.peek()) {
    case 0x2f:
      return scanner.name();
    case 0x28:
      return scanner.literalString();
    case 0x3c:
      return scanner.take('<<') ? parseDict(scanner, depth) : scanner.hexString();
    case 0x5b: {
      scanner.position++;
      const items: Value[] = [];
      while (!scanner.take(']')) items.push(parseValue(scanner, depth + 1));
      return items;
    }
    default:
      return parseWord(scanner);
  }
}

/** Parses a value that may have to be an integer. Some readers ignore `/Rotate 90.0`. */
export function parseObjectValue(scanner: Scanner, depth = 0): Value {
  scanner.peek();
  const start = scanner.position;
  const value = parseValue(scanner, depth);
  if (Number.isInteger(value) && scanner.bytes.subarray(start, scanner.position).includes('.')) {
    scanner.isAmbiguous = true;
  }
  return value;
}

function parseStreamData(scanner: Scanner, length: Value): Buffer {
  const { bytes } = scanner;
  // Without a proper line break here, readers start the data at different bytes.
  const lineBreak = bytes.toString('latin1', scanner.position, scanner.position + 2);
  if (!/^\r?\n/.test(lineBreak)) scanner.isAmbiguous = true;
  while (bytes[scanner.position] === 0x20) scanner.position++;
  if (bytes[scanner.position] === CR) scanner.position++;
  if (bytes[scanner.position] === LF) scanner.position++;
  const start = scanner.position;

  if (typeof length === 'number' && Number.isInteger(length) && length >= 0) {
    scanner.position = start + length;
    while (isSpace(bytes[scanner.position])) scanner.position++;
    if (bytes[scanner.position] === 0x65 && scanner.take('endstream')) {
      return bytes.subarray(start, start + length);
    }
  }

  scanner.isAmbiguous = true;
  let end = bytes.indexOf('endstream', start);
  if (end < 0) scanner.fail('A stream never ends');
  scanner.position = end + 'endstream'.length;
  if (end > start && bytes[end - 1] === LF) end--;
  if (end > start && bytes[end - 1] === CR) end--;
  return bytes.subarray(start, end);
}

/** Parses `n g obj ... endobj`. A stream's data is a view of `bytes`, not a copy. */
export function parseIndirectObject(
  bytes: Buffer,
  offset: number,
  resolveLength: (length: Value) => Value = (length) => length,
  isLenient = false,
): IndirectObject {
  const scanner = new Scanner(bytes, offset, isLenient);
  const ref = new Ref(scanner.integer(), scanner.integer());
  if (!scanner.keyword('obj')) scanner.fail('Expected obj');
  if (scanner.take('endobj'))
    return { ref, value: null, end: scanner.position, isAmbiguous: false };

  let value = parseObjectValue(scanner);
  if (isDict(value) && scanner.take('stream')) {
    value = new Stream(value, parseStreamData(scanner, resolveLength(value.get('Length') ?? null)));
  }
  const isClosed = scanner.keyword('endobj');
  return { ref, value, end: scanner.position, isAmbiguous: scanner.isAmbiguous || !isClosed };
}
