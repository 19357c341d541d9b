import { DOMImplementation, DOMParser, type Document, type Element } from '@xmldom/xmldom';
import { ExclusiveCanonicalization } from 'xml-crypto';
import { standIn } from '../stand-in';

export const NAMESPACE = 'urn:rubrica:evidencia';
export const ROOT = 'CertificadoDeEvidencia';
export const FORMAT_VERSION = '1';

type Scalar = string | number | boolean;

/** An element to write. A null attribute is left out. */
export interface Tag {
  name: string;
  attributes: Record<string, Scalar | null | undefined>;
  content: Scalar | Tag[];
}

/** What XML 1.0 cannot hold even escaped, and the line breaks that only some parsers rewrite. */
const UNWRITABLE = /[^\t\n\r\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function tag(
  name: string,
  attributes: Tag['attributes'],
  children: (Tag | null)[] = [],
): Tag {
  return { name, attributes, content: children.filter((child) => child !== null) };
}

export function leaf(name: string, text: Scalar | null): Tag | null {
  return text === null ? null : { name, attributes: {}, content: text };
}

function writable(value: Scalar): string {
  return String(value).replace(UNWRITABLE, standIn);
}

function toElement(document: Document, { name, attributes, content }: Tag, depth: number): Element {
  const element = document.createElementNS(NAMESPACE, name);
  const addText = (text: string): unknown => element.appendChild(document.createTextNode(text));
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined) element.setAttribute(key, writable(value));
  }
  if (!Array.isArray(content)) {
    addText(writable(content));
    return element;
  }
  for (const child of content) {
    addText(`\n${'  '.repeat(depth + 1)}`);
    element.appendChild(toElement(document, child, depth + 1));
  }
  if (content.length > 0) addText(`\n${'  '.repeat(depth)}`);
  return element;
}

function canonicalOf(element: Element): string {
  // xml-crypto is typed for a browser's DOM, and uses only the part of it that xmldom has.
  return new ExclusiveCanonicalization().process(element as unknown as globalThis.Element, {});
}

/** Indented, and already in exclusive canonical form, so the text itself is what gets signed. */
export function writeCanonical(root: Tag): string {
  return canonicalOf(toElement(new DOMImplementation().createDocument(null, ''), root, 0));
}

/** Throws unless the text is its own canonical form, which has no DOCTYPE, entity or comment. */
export function readCanonical(text: string): Element {
  if (/<[!?]/.test(text)) throw new Error('The XML holds more than elements and text');
  const parser = new DOMParser({
    onError: (level, message) => {
      if (level !== 'warning') throw new Error(message);
    },
  });
  const root = parser.parseFromString(text, 'text/xml').documentElement;
  if (!root || canonicalOf(root) !== text) throw new Error('The XML is not in canonical form');
  return root;
}
