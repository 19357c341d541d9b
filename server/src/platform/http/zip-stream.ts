import { Readable } from 'node:stream';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Zip, ZipDeflate } from 'fflate';

const SLICE_BYTES = 1024 * 1024;
/** fflate writes no ZIP64, and past this its offsets would silently wrap. */
const MAX_BYTES = 0xffff_0000;

export interface ZipMember {
  name: string;
  bytes: Uint8Array;
}

/** A ZIP that holds one member in memory at a time. Members are not compressed again. */
export function zipStream(members: AsyncIterable<ZipMember>): Readable {
  const ready: Uint8Array[] = [];
  let written = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written += chunk.length;
    if (written > MAX_BYTES) throw new Error('The ZIP would be over 4 GB');
    ready.push(chunk);
  });

  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const { name, bytes } of members) {
      // Some readers refuse a stored member whose size comes after it, and none a deflated one.
      const member = new ZipDeflate(name, { level: 0 });
      zip.add(member);
      for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
        member.push(bytes.subarray(at, at + SLICE_BYTES));
        yield* ready.splice(0);
        await yieldTurn();
      }
      member.push(new Uint8Array(), true);
    }
    zip.end();
    yield* ready;
  }
  return Readable.from(chunks(), { objectMode: false });
}
