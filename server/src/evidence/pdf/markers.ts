import { isSpace } from './scanner';

/** Where `n g obj` starts. */
export interface ObjectHeader {
  offset: number;
  number: number;
  generation: number;
}

export function* occurrences(bytes: Buffer, text: string, from = 0): Generator<number> {
  for (let at = bytes.indexOf(text, from); at >= 0; at = bytes.indexOf(text, at + text.length)) {
    yield at;
  }
}

function isDigit(byte: number | undefined): boolean {
  return byte !== undefined && byte >= 0x30 && byte <= 0x39;
}

/** Finds what a reader that repairs a file would take for objects, even inside a stream. */
export function* objectHeaders(bytes: Buffer, from = 0): Generator<ObjectHeader> {
  for (const keyword of occurrences(bytes, 'obj', from)) {
    let position = keyword;
    const numberBefore = (): number => {
      while (isSpace(bytes[position - 1])) position--;
      const end = position;
      while (isDigit(bytes[position - 1])) position--;
      return position < end ? Number(bytes.toString('latin1', position, end)) : -1;
    };
    const generation = numberBefore();
    const number = numberBefore();
    if (generation >= 0 && number >= 0) yield { offset: position, number, generation };
  }
}

/** Whether data could be taken for the file's own structure. */
export function looksLikeStructure(data: Buffer): boolean {
  const hasKeyword = ['trailer', 'startxref', '/ByteRange'].some((text) => data.includes(text));
  return hasKeyword || !objectHeaders(data).next().done;
}
