import fc from 'fast-check';

/** A few changes to a small binary file, each at a fraction of its length. */
export const edits = fc.array(
  fc.record({
    kind: fc.constantFrom('flip', 'flip', 'flip', 'set', 'insert', 'remove', 'cut'),
    at: fc.noBias(fc.nat(999_999)).map((millionths) => millionths / 1e6),
    byte: fc.nat(255),
  }),
  { minLength: 1, maxLength: 3 },
);

export function damage(original: Uint8Array, changes) {
  const bytes = [...original];
  for (const { kind, at, byte } of changes) {
    const position = Math.floor(at * bytes.length);
    if (kind === 'flip') bytes[position] ^= 1 << (byte % 8);
    if (kind === 'set') bytes[position] = byte;
    if (kind === 'insert') bytes.splice(position, 0, byte);
    if (kind === 'remove') bytes.splice(position, 1);
    if (kind === 'cut') bytes.length = position;
  }
  return Buffer.from(bytes);
}
