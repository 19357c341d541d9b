import { isUtf8 } from 'node:buffer';

/** Reads text as editors really save it: UTF-8 with or without a BOM, UTF-16, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // Without `stream`, Node takes a Latin-1 shortcut that loses €, dashes and curly quotes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
