/** Gives Buffer's methods over the same memory, without a copy. */
export function view(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function latin1(text: string): Buffer {
  return Buffer.from(text, 'latin1');
}

/** Joins into memory of its own: a worker may transfer it, and a pooled Buffer holds other data. */
export function join(parts: Uint8Array[]): Buffer {
  const joined = Buffer.allocUnsafeSlow(parts.reduce((total, part) => total + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export function isAllZeros(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === 0);
}
