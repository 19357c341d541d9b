import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as libpdf from '@libpdf/core';
import { view } from '../bytes';
import { EvidenceError } from '../evidence-error';
import { Name, Ref, Text, mapLeaves, type Dict, type Value } from '../pdf/objects';
import type { Revision } from '../pdf/revision';
import { compressedStream } from '../pdf/serialize';

const FONT_FILE = 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf';

/** Subsetting costs more than the rest of a signature, so the usual letters are subset once. */
const USUAL_LETTERS = new Set(
  ' ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789ÁÉÍÓÚÜÑáéíóúüñ.,:;/-_@#$%&()\'"',
);

/** The font has these glyphs, but without shaping they would read backwards or fall apart. */
const NEEDS_SHAPING = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;

/** A font's objects, numbered by their position. The first is the font itself. */
type Subset = Value[];

let fontBytes: Buffer | undefined;
let metricsFont: libpdf.EmbeddedFont | undefined;
let usualSubset: Subset | undefined;

function loadInto(document: libpdf.PDF): libpdf.EmbeddedFont {
  fontBytes ??= readFileSync(createRequire(import.meta.url).resolve(FONT_FILE));
  return document.embedFont(fontBytes);
}

function metrics(): libpdf.EmbeddedFont {
  return (metricsFont ??= loadInto(libpdf.PDF.create()));
}

function codePoints(text: string): number[] {
  return [...text].map((letter) => letter.codePointAt(0) ?? 0);
}

/** The width of the text at a size of one point. */
export function measure(text: string): number {
  return codePoints(text).reduce((total, code) => total + metrics().getWidth(code), 0) / 1000;
}

/** The operand that shows the text. */
export function encode(text: string): string {
  const glyphs = codePoints(text).map((code) => metrics().codePointToGid(code));
  return `<${glyphs.map((glyph) => glyph.toString(16).padStart(4, '0')).join('')}>`;
}

export function undrawable(text: string): string[] {
  return [...new Set(text.normalize('NFC').replace(/\s/g, ' '))].filter(
    (letter) => NEEDS_SHAPING.test(letter) || !metrics().canEncode(letter),
  );
}

export function assertDrawable(text: string): void {
  const letters = undrawable(text);
  if (letters.length === 0) return;
  const listed = letters.slice(0, 10).join(' ');
  throw new EvidenceError(
    'text_unsupported',
    `No podemos escribir estos caracteres en el PDF: ${listed}`,
  );
}

function makeSubset(letters: string): Subset {
  const document = libpdf.PDF.create();
  const font = loadInto(document);
  font.encodeTextToGids(letters);
  document.fonts.finalize(true);

  const objects: Subset = [];
  const convert = (object: libpdf.PdfObject | null): Value => {
    if (object instanceof libpdf.PdfRef) {
      const position = objects.push(null) - 1;
      objects[position] = convert(document.getObject(object));
      return new Ref(position);
    }
    if (object instanceof libpdf.PdfDict) {
      const entries: Dict = new Map([...object].map(([key, item]) => [key.value, convert(item)]));
      return object instanceof libpdf.PdfStream ? compressedStream(entries, object.data) : entries;
    }
    if (object instanceof libpdf.PdfArray) return [...object].map(convert);
    if (object instanceof libpdf.PdfName) return new Name(object.value);
    if (object instanceof libpdf.PdfString) return new Text(view(object.bytes));
    return object instanceof libpdf.PdfNumber ? object.value : null;
  };
  convert(font.ref);
  return objects;
}

/** Adds a subset of the font that draws all the given texts. */
export function embedFont(revision: Revision, texts: string[]): Ref {
  const letters = ` ${texts.join('').normalize('NFC').replace(/\s/g, ' ')}`;
  assertDrawable(letters);
  const subset = [...letters].every((letter) => USUAL_LETTERS.has(letter))
    ? (usualSubset ??= makeSubset([...USUAL_LETTERS].join('')))
    : makeSubset(letters);

  const font = revision.add(null);
  const refs = subset.map((_, position) => (position === 0 ? font : revision.add(null)));
  const relink = (leaf: Value): Value => (leaf instanceof Ref ? (refs[leaf.number] ?? null) : leaf);
  refs.forEach((ref, position) => revision.set(ref, mapLeaves(subset[position] ?? null, relink)));
  return font;
}
