import { SaxesParser } from 'saxes';
import { AppError } from '../errors';

export type Attributes = Partial<Record<string, string>>;

interface Visitor {
  open?(name: string, attributes: Attributes, parent?: string): void;
  /** `text` is the element's own, when it has no children. */
  close?(name: string, text: string, parent?: string): void;
}

const MAX_DEPTH = 50;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

export function damagedWorkbook(): AppError {
  return new AppError('sheet_invalid', 'El archivo de Excel está dañado. Vuelve a guardarlo');
}

/** Visits each element by its name without a prefix. It expands no entity that a file defines. */
export function walkXml(xml: string, visitor: Visitor): void {
  const parser = new SaxesParser();
  const path: string[] = [];
  let text = '';

  parser.on('error', () => {
    throw damagedWorkbook();
  });
  parser.on('opentag', (tag) => {
    if (path.length >= MAX_DEPTH) throw damagedWorkbook();
    const name = withoutPrefix(tag.name);
    const entries = Object.entries(tag.attributes).map(([key, value]) => [
      withoutPrefix(key),
      value,
    ]);
    visitor.open?.(name, Object.fromEntries(entries) as Attributes, path.at(-1));
    path.push(name);
    text = '';
  });
  parser.on('text', (part) => (text += part));
  parser.on('cdata', (part) => (text += part));
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    visitor.close?.(name, text, path.at(-1));
  });
  parser.write(xml).close();
}
