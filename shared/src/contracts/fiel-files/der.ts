import type Forge from 'node-forge';
import { forge } from './forge';

// node-forge keeps bytes in strings, one to a character. Each reader here throws at a wrong shape.

export type Element = Forge.asn1.Asn1;

export const TAG = {
  boolean: 0x01,
  integer: 0x02,
  bits: 0x03,
  octets: 0x04,
  oid: 0x06,
  utcTime: 0x17,
  generalizedTime: 0x18,
  bmpString: 0x1e,
  sequence: 0x30,
  set: 0x31,
  context0: 0xa0,
  context3: 0xa3,
};

export const RSA_ENCRYPTION = '1.2.840.113549.1.1.1';

export const toBinary = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

export const toBytes = (binary: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(binary, (character) => character.charCodeAt(0));

/** The first element, and its own bytes without whatever follows them. */
export function parse(binary: string): { root: Element; der: string } {
  const buffer = forge.util.createBuffer(binary);
  const options = { strict: true, parseAllBytes: false, decodeBitStrings: false };
  // The package's types know only an older form of these options.
  const root = forge.asn1.fromDer(buffer, options as unknown as boolean);
  return { root, der: binary.slice(0, binary.length - buffer.length()) };
}

export function tagOf(element: Element | undefined): number | undefined {
  return element && element.tagClass | (element.constructed ? 0x20 : 0) | element.type;
}

export function childrenOf(element: Element | undefined, tag = TAG.sequence): Element[] {
  if (tagOf(element) !== tag || !Array.isArray(element?.value)) throw new Error('Not a list');
  return element.value;
}

export function contentOf(element: Element | undefined, tag = tagOf(element)): string {
  if (tagOf(element) !== tag || typeof element?.value !== 'string') throw new Error('Not a value');
  return element.value;
}

export function oidOf(element: Element | undefined): string {
  return forge.asn1.derToOid(forge.util.createBuffer(contentOf(element, TAG.oid)));
}

/** Read as unsigned, so a negative count is a large one. */
export function countOf(element: Element | undefined): number {
  return toBytes(contentOf(element, TAG.integer)).reduce((sum, byte) => sum * 256 + byte, 0);
}

export function algorithmOf(element: Element | undefined): { id: string; parameters?: Element } {
  const [id, parameters] = childrenOf(element);
  return { id: oidOf(id), parameters };
}
