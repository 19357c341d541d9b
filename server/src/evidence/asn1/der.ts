// Writes DER as plain bytes. An object tree for each signature costs more than its RSA operation.

export function tagged(tag: number, ...contents: Uint8Array[]): Buffer {
  const length = contents.reduce((total, part) => total + part.length, 0);
  const digits = bigEndian(length);
  const header = length < 0x80 ? [tag, length] : [tag, 0x80 | digits.length, ...digits];
  return Buffer.concat([Buffer.from(header), ...contents]);
}

function bigEndian(value: number): Buffer {
  const hex = value.toString(16);
  return Buffer.from(hex.length % 2 === 0 ? hex : `0${hex}`, 'hex');
}

export const NULL = tagged(0x05);
export const TRUE = tagged(0x01, Buffer.of(0xff));

export function sequence(...items: Uint8Array[]): Buffer {
  return tagged(0x30, ...items);
}

/** DER orders a set by its members' encodings. */
export function set(...items: Uint8Array[]): Buffer {
  return tagged(0x31, ...items.toSorted((a, b) => Buffer.compare(a, b)));
}

/** A constructed, context-specific element, such as `[0]`. */
export function context(number: number, ...items: Uint8Array[]): Buffer {
  return tagged(0xa0 | number, ...items);
}

/** A non-negative integer, as a number or as big-endian bytes. */
export function integer(value: number | Uint8Array): Buffer {
  let digits = typeof value === 'number' ? bigEndian(value) : value;
  while (digits.length > 1 && digits[0] === 0) digits = digits.subarray(1);
  const looksNegative = (digits[0] ?? 0) >= 0x80;
  return looksNegative ? tagged(0x02, Buffer.of(0), digits) : tagged(0x02, digits);
}

export function octets(bytes: Uint8Array): Buffer {
  return tagged(0x04, bytes);
}

export function bits(bytes: Uint8Array, unused = 0): Buffer {
  return tagged(0x03, Buffer.of(unused), bytes);
}

export function utf8(text: string): Buffer {
  return tagged(0x0c, Buffer.from(text));
}

export function oid(dotted: string): Buffer {
  const [first = 0n, second = 0n, ...rest] = dotted.split('.').map(BigInt);
  const bytes = [first * 40n + second, ...rest].flatMap((arc) => {
    const groups = [Number(arc & 0x7fn)];
    for (let high = arc >> 7n; high > 0n; high >>= 7n) groups.unshift(Number(high & 0x7fn) | 0x80);
    return groups;
  });
  return tagged(0x06, Buffer.from(bytes));
}

function timeDigits(date: Date): string {
  return `${date.toISOString().replace(/\D/g, '').slice(0, 14)}Z`;
}

export function generalizedTime(date: Date): Buffer {
  return tagged(0x18, Buffer.from(timeDigits(date)));
}

/** RFC 5280 wants two-digit years through 2049, and four from then on. */
export function certificateTime(date: Date): Buffer {
  if (date.getUTCFullYear() >= 2050) return generalizedTime(date);
  return tagged(0x17, Buffer.from(timeDigits(date).slice(2)));
}
