import { createHash, type Hash } from 'node:crypto';
import type { DigestName } from '../asn1/algorithms';
import type { Content } from '../cms/read-signed-data';
import { occurrences } from '../pdf/markers';

/** A signature covers the first `end` bytes, except its own hex string between these two. */
export interface ByteRange {
  gapStart: number;
  gapEnd: number;
  end: number;
}

const MAX_GAP = 16 * 1024 * 1024;
const MAX_MENTIONS = 4096;
const WRITTEN_RANGE = /^\/ByteRange\s*\[\s*(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s*\]/;

/** Null unless the numbers cover a whole prefix of the file but for one hex string. */
export function toByteRange(bytes: Buffer, numbers: number[] | undefined): ByteRange | null {
  if (numbers?.length !== 4 || !numbers.every((number) => Number.isSafeInteger(number)))
    return null;
  const [start, gapStart, gapEnd, rest] = numbers as [number, number, number, number];
  const isOrdered = start === 0 && gapStart > 0 && gapStart + 2 < gapEnd && rest > 0;
  if (!isOrdered || gapEnd + rest > bytes.length || gapEnd - gapStart > MAX_GAP) return null;
  if (bytes[gapStart] !== 0x3c || bytes[gapEnd - 1] !== 0x3e) return null;
  return { gapStart, gapEnd, end: gapEnd + rest };
}

/** What the gap holds. Null unless it is hex alone, since anything else could hide objects. */
export function contentsOf(bytes: Buffer, { gapStart, gapEnd }: ByteRange): Buffer | null {
  const hex = bytes.toString('latin1', gapStart + 1, gapEnd - 1);
  const contents = Buffer.from(hex, 'hex');
  return contents.length * 2 === hex.length ? contents : null;
}

/** Every range written in the raw bytes, whether or not a field still points to it. */
export function* writtenRanges(bytes: Buffer): Generator<{ offset: number; numbers: number[] }> {
  let count = 0;
  for (const offset of occurrences(bytes, '/ByteRange')) {
    if (++count > MAX_MENTIONS) return;
    const match = WRITTEN_RANGE.exec(bytes.toString('latin1', offset, offset + 200));
    if (match) yield { offset, numbers: match.slice(1).map(Number) };
  }
}

/** Digests ranges in one pass over the file, when they are asked for in order. */
export class RangeReader {
  private readonly running = new Map<DigestName, { hash: Hash; length: number }>();

  constructor(private readonly bytes: Buffer) {}

  contentOf({ gapStart, gapEnd, end }: ByteRange): Content {
    const tail = this.bytes.subarray(gapEnd, end);
    return {
      digest: (name) => this.hashUpTo(name, gapStart).update(tail).digest(),
      bytes: () => Buffer.concat([this.bytes.subarray(0, gapStart), tail]),
    };
  }

  hashUpTo(name: DigestName, length: number): Hash {
    let state = this.running.get(name);
    if (!state || state.length > length) state = { hash: createHash(name), length: 0 };
    state.hash.update(this.bytes.subarray(state.length, length));
    this.running.set(name, { hash: state.hash, length });
    return state.hash.copy();
  }
}
