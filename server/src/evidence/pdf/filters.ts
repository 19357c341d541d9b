import { constants, inflateSync } from 'node:zlib';
import { PdfName, PdfStream } from '@libpdf/core';
import { view } from '../bytes';
import { Name, PdfError, isDict, type Dict, type Stream, type Value } from './objects';

// Only cross-reference and object streams are ever decoded. Page content and images never are.

/** The file would take more memory or time than any real document does. */
export class TooComplexError extends PdfError {}

const MAX_DECODED_BYTES = 128 * 1024 * 1024;
const MAX_FILTERS = 3;

/** What one file may inflate to in all, so that a compression bomb is refused early. */
export class DecodeBudget {
  remaining = MAX_DECODED_BYTES;
}

function inflate(data: Buffer, budget: DecodeBudget): Buffer {
  try {
    const maxOutputLength = Math.max(budget.remaining, 1);
    const inflated = inflateSync(data, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
    budget.remaining -= inflated.length;
    return inflated;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') {
      budget.remaining = 0;
      throw new TooComplexError('The streams inflate to too much data');
    }
    throw new PdfError('A stream does not inflate', { cause });
  }
}

function decodeAscii(filter: string, data: Buffer): Buffer {
  try {
    return view(PdfStream.fromDict({ Filter: PdfName.of(filter) }, data).getDecodedData());
  } catch (cause) {
    throw new PdfError(`A stream is not ${filter}`, { cause });
  }
}

function predict(type: number, left: number, up: number, upLeft: number): number {
  if (type === 0) return 0;
  if (type === 1) return left;
  if (type === 2) return up;
  if (type === 3) return (left + up) >> 1;
  if (type !== 4) throw new PdfError(`Unknown row predictor ${type}`);
  const distance = (value: number): number => Math.abs(left + up - upLeft - value);
  return [up, upLeft].reduce((best, next) => (distance(next) < distance(best) ? next : best), left);
}

/** Undoes PNG row prediction over single bytes, the only kind that structural streams use. */
function unpredict(data: Buffer, setting: (key: string) => Value): Buffer {
  const predictor = setting('Predictor') ?? 1;
  if (predictor === 1) return data;
  const columns = setting('Columns') ?? 1;
  const isBytewise = (setting('Colors') ?? 1) === 1 && (setting('BitsPerComponent') ?? 8) === 8;
  const isPng = typeof predictor === 'number' && predictor >= 10;
  if (!isPng || !isBytewise || typeof columns !== 'number' || !isCount(columns)) {
    throw new PdfError('Unsupported predictor');
  }

  const rows = Math.floor(data.length / (columns + 1));
  const output = Buffer.alloc(rows * columns);
  for (let row = 0; row < rows; row++) {
    const source = row * (columns + 1);
    for (let column = 0; column < columns; column++) {
      const at = row * columns + column;
      const left = column > 0 ? (output[at - 1] ?? 0) : 0;
      const up = row > 0 ? (output[at - columns] ?? 0) : 0;
      const upLeft = column > 0 && row > 0 ? (output[at - columns - 1] ?? 0) : 0;
      output[at] = (data[source + 1 + column] ?? 0) + predict(data[source] ?? 0, left, up, upLeft);
    }
  }
  return output;
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value > 0;
}

export function decodeStream(
  stream: Stream,
  budget: DecodeBudget,
  resolve: (value: Value | undefined) => Value = (value) => value ?? null,
): Buffer {
  const listOf = (key: string): Value[] =>
    [resolve(stream.dict.get(key)) ?? []].flat().map(resolve);
  const filters = listOf('Filter');
  const parameters = listOf('DecodeParms');
  // Some readers take these abbreviations as the filter and its parameters, and others do not.
  if (filters.length > MAX_FILTERS || stream.dict.has('F') || stream.dict.has('DP')) {
    throw new PdfError('Unsupported filters');
  }

  return filters.reduce<Buffer>((data, filter, position) => {
    const name = filter instanceof Name ? filter.value : '';
    if (name === 'ASCIIHexDecode' || name === 'ASCII85Decode') return decodeAscii(name, data);
    if (name !== 'FlateDecode') throw new PdfError(`Unsupported filter ${name}`);
    const given = parameters[position];
    const settings: Dict | undefined = isDict(given) ? given : undefined;
    return unpredict(inflate(data, budget), (key) => resolve(settings?.get(key)));
  }, stream.data);
}
