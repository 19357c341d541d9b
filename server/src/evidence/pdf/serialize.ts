import { deflateSync } from 'node:zlib';
import { latin1 } from '../bytes';
import { looksLikeStructure } from './markers';
import { Name, Ref, Stream, Text, withEntries, type Dict, type Value } from './objects';

/** Keeps every digit, because a rounded number is a changed page. PDF has no exponents. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) return '0';
  const shortest = String(value);
  if (!shortest.includes('e')) return shortest;
  const [digits = '', exponent = ''] = Math.abs(value).toExponential().split('e');
  if (Number(exponent) > 0) return BigInt(value).toString();
  const zeros = '0'.repeat(-Number(exponent) - 1);
  return `${value < 0 ? '-' : ''}0.${zeros}${digits.replace('.', '')}`;
}

function formatName(name: string): string {
  const escape = (byte: string): string => `#${latin1(byte).toString('hex')}`;
  return `/${name.replace(/[^!-~]|[#%()/<>[\]{}]/g, escape)}`;
}

/** Anything but a plain word is hex, so nobody's text can be taken for syntax. */
function formatText({ bytes }: Text): string {
  const text = bytes.toString('latin1');
  const isPlain = /^[\w:.@+'-]*$/.test(text) && !looksLikeStructure(bytes);
  return isPlain ? `(${text})` : `<${bytes.toString('hex')}>`;
}

export function formatEntries(entries: Dict): string {
  return [...entries].map(([key, item]) => `${formatName(key)} ${formatValue(item)}`).join(' ');
}

export function formatValue(value: Value): string {
  if (value === null || typeof value === 'boolean') return String(value);
  if (typeof value === 'number') return formatNumber(value);
  if (value instanceof Name) return formatName(value.value);
  if (value instanceof Text) return formatText(value);
  if (value instanceof Ref) return `${value.number} ${value.generation} R`;
  if (value instanceof Stream) throw new Error('A stream must be an indirect object');
  if (Array.isArray(value)) return `[${value.map(formatValue).join(' ')}]`;
  return `<<${formatEntries(value)}>>`;
}

/** The pieces of an indirect object. A stream's data is not copied. */
export function serializeObject(ref: Ref, value: Value): Buffer[] {
  const header = `${ref.number} ${ref.generation} obj\n`;
  if (!(value instanceof Stream)) return [latin1(`${header}${formatValue(value)}\nendobj\n`)];
  const entries = formatValue(withEntries(value.dict, { Length: value.data.length }));
  return [latin1(`${header}${entries}\nstream\n`), value.data, latin1('\nendstream\nendobj\n')];
}

export function compressedStream(entries: Dict, data: Uint8Array): Stream {
  const deflated = deflateSync(data, { level: 3 });
  if (!looksLikeStructure(deflated)) {
    return new Stream(withEntries(entries, { Filter: 'FlateDecode' }), deflated);
  }
  // A crafted image can deflate to `1 0 obj`, which verification would call a hidden object.
  const filters = [new Name('ASCIIHexDecode'), new Name('FlateDecode')];
  return new Stream(
    withEntries(entries, { Filter: filters }),
    latin1(`${deflated.toString('hex')}>`),
  );
}
