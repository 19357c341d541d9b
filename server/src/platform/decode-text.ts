import { isUtf8 } from 'node:buffer';

const SPANISH_ON_MAC = new Set([0x87, 0x8e, 0x92, 0x97, 0x9c, 0x96, 0x84]);
const SPANISH_ON_WINDOWS = new Set([
  0xe1, 0xe9, 0xed, 0xf3, 0xfa, 0xf1, 0xd1, 0xc1, 0xc9, 0xcd, 0xd3,
]);

const isLetter = (byte = 0): boolean => /[a-z]/i.test(String.fromCharCode(byte));

/** Older Excel for Mac writes á, é, í, ó, ú and ñ where Windows has punctuation. */
function isMacRoman(bytes: Uint8Array): boolean {
  if (bytes.some((byte) => SPANISH_ON_WINDOWS.has(byte))) return false;
  // An apostrophe sits between letters too, so its byte decides nothing.
  return bytes.some(
    (byte, at) =>
      SPANISH_ON_MAC.has(byte) &&
      byte !== 0x92 &&
      isLetter(bytes[at - 1]) &&
      isLetter(bytes[at + 1]),
  );
}

/** Reads text as programs really save it: UTF-8 with or without a BOM, UTF-16, or a legacy encoding. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // Without `stream`, Node takes a Latin-1 shortcut that loses €, dashes and curly quotes.
  return new TextDecoder(isMacRoman(bytes) ? 'macintosh' : 'windows-1252').decode(bytes, {
    stream: true,
  });
}
