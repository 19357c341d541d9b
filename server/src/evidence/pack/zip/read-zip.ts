// fflate writes our ZIPs but does not read strangers'. It cuts a member to its declared size without
// a word, and never compares the directory with the members' own headers, which other tools go by.

import { inflateRawSync } from 'node:zlib';
import { view } from '../../bytes';
import { EvidenceError } from '../../evidence-error';

export interface ZipEntry {
  name: string;
  /** As declared. `read` never gives more. */
  size: number;
  /** Null when the data does not come to that size, or has bytes to spare. */
  read(): Buffer | null;
}

interface Listed {
  name: Buffer;
  flags: number;
  method: number;
  size: number;
  packedSize: number;
  offset: number;
}

interface Inflated {
  buffer: Buffer;
  engine: { bytesWritten: number };
}

const END = 'PK\x05\x06';
const ZIP64_LOCATOR = 0x07064b50;
/** The ZIP64 end record and its locator. */
const ZIP64_ENDING = 76;
const CENTRAL_HEADER = 0x02014b50;
const LOCAL_HEADER = 0x04034b50;
const IN_ZIP64 = 0xffffffff;
const COUNT_IN_ZIP64 = 0xffff;
const FIELDS = { zip64: 0x0001, unicodeName: 0x7075 };
const FLAGS = { encrypted: 1, hasDescriptor: 8 };
const METHODS = { stored: 0, deflated: 8 };
const DESCRIPTOR_SIZES = [12, 16, 20, 24];

/** A file with every signature that we accept, and each with all its certificates, has fewer. */
export const MAX_MEMBERS = 20_000;

function damaged(message?: string): EvidenceError {
  return new EvidenceError('zip_damaged', message);
}

/** Some readers find it by its offset and others by its size, so both must lead to one place. */
function findDirectory(zip: Buffer): { count: number; start: number; directory: Buffer } {
  let end = zip.lastIndexOf(END, -22, 'latin1');
  if (end < 0) throw damaged();
  let count = zip.readUInt16LE(end + 10);
  // The count is given twice, for this disk and for all, and readers differ on which they take.
  if (zip.readUInt16LE(end + 8) !== count) throw damaged();
  let [size, start] = [zip.readUInt32LE(end + 12), zip.readUInt32LE(end + 16)];
  if (end >= 20 && zip.readUInt32LE(end - 20) === ZIP64_LOCATOR) {
    const wide = (at: number): number => Number(zip.readBigUInt64LE(at));
    const record = wide(end - 12);
    const agrees =
      [COUNT_IN_ZIP64, wide(record + 32)].includes(count) &&
      wide(record + 24) === wide(record + 32) &&
      [IN_ZIP64, wide(record + 40)].includes(size) &&
      [IN_ZIP64, wide(record + 48)].includes(start);
    if (!agrees || record !== end - ZIP64_ENDING) throw damaged();
    [count, size, start, end] = [wide(record + 32), wide(record + 40), wide(record + 48), record];
  }
  if (start + size !== end) throw damaged();
  return { count, start, directory: zip.subarray(start, end) };
}

function extraField(extra: Buffer, id: number): Buffer | null {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) === id) {
      return extra.subarray(at + 4, at + 4 + extra.readUInt16LE(at + 2));
    }
  }
  return null;
}

function readListed(header: Buffer): Listed {
  const nameEnd = 46 + header.readUInt16LE(28);
  const name = header.subarray(46, nameEnd);
  const extra = header.subarray(nameEnd, nameEnd + header.readUInt16LE(30));
  // `unzip` would give the member this second name.
  const alias = extraField(extra, FIELDS.unicodeName)?.subarray(5);
  const baseOf = (path: Buffer): string | undefined => path.toString().split(/[/\\]/).pop();
  if (alias && /^[ -~]+$/.test(baseOf(name) ?? '') && baseOf(alias) !== baseOf(name))
    throw damaged();

  const wide = extraField(extra, FIELDS.zip64) ?? Buffer.alloc(0);
  let taken = 0;
  const numberAt = (at: number): number => {
    const value = header.readUInt32LE(at);
    return value === IN_ZIP64 ? Number(wide.readBigUInt64LE(8 * taken++)) : value;
  };
  const [size, packedSize, offset] = [numberAt(24), numberAt(20), numberAt(42)];
  const [flags, method] = [header.readUInt16LE(8), header.readUInt16LE(10)];
  return { name, flags, method, size, packedSize, offset };
}

function readDirectory(directory: Buffer, count: number): Listed[] {
  const listed: Listed[] = [];
  let rest = directory;
  while (listed.length < count) {
    if (rest.readUInt32LE(0) !== CENTRAL_HEADER) throw damaged();
    listed.push(readListed(rest));
    const lengths = rest.readUInt16LE(28) + rest.readUInt16LE(30) + rest.readUInt16LE(32);
    if (46 + lengths > rest.length) throw damaged();
    rest = rest.subarray(46 + lengths);
  }
  if (rest.length > 0) throw damaged();
  return listed.sort((a, b) => a.offset - b.offset);
}

/** `span` reaches the next member. It must hold this one and nothing else, and agree with its listing. */
function packedDataOf(span: Buffer, { name, flags, method, packedSize }: Listed): Buffer {
  const nameEnd = 30 + span.readUInt16LE(26);
  const start = nameEnd + span.readUInt16LE(28);
  const spare = span.length - start - packedSize;
  const fits =
    flags & FLAGS.hasDescriptor
      ? DESCRIPTOR_SIZES.includes(spare)
      : spare === 0 && [packedSize, IN_ZIP64].includes(span.readUInt32LE(18));
  const agrees = span.readUInt16LE(8) === method && span.subarray(30, nameEnd).equals(name);
  if (span.readUInt32LE(0) !== LOCAL_HEADER || !fits || !agrees) throw damaged();
  return span.subarray(start, start + packedSize);
}

function unpack(packed: Buffer, { flags, method, size }: Listed): Buffer | null {
  if (flags & FLAGS.encrypted) throw damaged('El ZIP pide contraseña. Usa el que descargaste');
  if (method === METHODS.stored || packed.length === 0)
    return packed.length === size ? packed : null;
  if (method !== METHODS.deflated) {
    throw damaged('El ZIP usa una compresión que no leemos. Usa el que descargaste');
  }
  try {
    // Node's types do not know that `info` changes the result.
    const options = { maxOutputLength: Math.max(size, 1), info: true };
    const { buffer, engine } = inflateRawSync(packed, options) as unknown as Inflated;
    return buffer.length === size && engine.bytesWritten === packed.length ? buffer : null;
  } catch {
    // It does not inflate, or it goes past its size.
    return null;
  }
}

/** Every entry, repeated names and folders included. Nothing is inflated until it is read. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  const zip = view(bytes);
  try {
    const { count, start, directory } = findDirectory(zip);
    if (count > MAX_MEMBERS) throw damaged('El ZIP tiene demasiados archivos');
    const listed = readDirectory(directory, count);
    if ((listed[0]?.offset ?? start) !== 0) throw damaged();
    return listed.map((entry, index) => {
      const span = zip.subarray(entry.offset, listed[index + 1]?.offset ?? start);
      const packed = packedDataOf(span, entry);
      return { name: entry.name.toString(), size: entry.size, read: () => unpack(packed, entry) };
    });
  } catch (cause) {
    if (cause instanceof EvidenceError) throw cause;
    // Buffer throws when an offset leads outside the file.
    throw new EvidenceError('zip_damaged', undefined, { cause });
  }
}
