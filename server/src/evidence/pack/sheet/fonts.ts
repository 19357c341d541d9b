import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as libpdf from '@libpdf/core';
import { dict, type Dict } from '../../pdf/objects';
import { PdfFile } from '../../pdf/pdf-file';
import type { Revision } from '../../pdf/revision';
import { standIn } from '../stand-in';
import { Copier } from './copier';

const FILES = {
  regular: 'DejaVuSansCondensed',
  bold: 'DejaVuSansCondensed-Bold',
  mono: 'DejaVuSansMono',
};

export type Face = keyof typeof FILES;

/** The fonts have some of these, but they would not show, or would read backwards without shaping. */
const UNSHOWABLE = /[\p{C}\p{Default_Ignorable_Code_Point}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Nko}]/u;

interface Glyph {
  hex: string;
  width: number;
}

const fontFiles = new Map<Face, Buffer>();

function fileOf(face: Face): Buffer {
  const path = `dejavu-fonts-ttf/ttf/${FILES[face]}.ttf`;
  const bytes = fontFiles.get(face) ?? readFileSync(createRequire(import.meta.url).resolve(path));
  fontFiles.set(face, bytes);
  return bytes;
}

/** The faces of one sheet. They remember the letters used, and embed only those. */
export class Fonts {
  hasStandIns = false;
  private readonly document = libpdf.PDF.create();
  private readonly faces = new Map<
    Face,
    { font: libpdf.EmbeddedFont; glyphs: Map<string, Glyph | null> }
  >();

  /** One line of text, with a stand-in for each character that the face cannot show. */
  showable(text: string, face: Face): string {
    const letters = [...text.normalize('NFC').replace(/[\t\p{Z}]/gu, ' ')];
    const shown = letters.map((letter) => {
      if (this.glyphOf(letter, face)) return letter;
      this.hasStandIns = true;
      return standIn(letter);
    });
    return shown.join('');
  }

  /** The width of showable text at a size of one point. */
  measure(text: string, face: Face): number {
    let width = 0;
    for (const letter of text) width += this.glyphOf(letter, face)?.width ?? 0;
    return width;
  }

  /** The operand that draws showable text. */
  encode(text: string, face: Face): string {
    return `<${[...text].map((letter) => this.glyphOf(letter, face)?.hex).join('')}>`;
  }

  /** Gives the `/Font` resources, named after the faces. */
  async embed(revision: Revision): Promise<Dict> {
    const { document } = this;
    const refs = new libpdf.PdfDict();
    for (const [face, { font }] of this.faces) refs.set(face, font.ref);
    document.addPage().dict.set('Resources', libpdf.PdfDict.of({ Font: refs }));
    const file = PdfFile.open(await document.save({ subsetFonts: true }));
    const page = file.dict(file.array(file.dict(file.catalog.get('Pages'))?.get('Kids'))[0]);
    const fonts = file.dict(file.dict(page?.get('Resources'))?.get('Font'));
    return new Copier(file, revision).copyDict(fonts ?? dict({}));
  }

  private glyphOf(letter: string, face: Face): Glyph | null {
    let loaded = this.faces.get(face);
    if (!loaded) {
      loaded = { font: this.document.embedFont(fileOf(face)), glyphs: new Map() };
      this.faces.set(face, loaded);
    }
    const { font, glyphs } = loaded;
    let glyph = glyphs.get(letter);
    if (glyph === undefined) {
      const [id] =
        !UNSHOWABLE.test(letter) && font.canEncode(letter) ? font.encodeTextToGids(letter) : [];
      const width = font.getWidth(letter.codePointAt(0) ?? 0) / 1000;
      glyph = id ? { hex: id.toString(16).padStart(4, '0'), width } : null;
      glyphs.set(letter, glyph);
    }
    return glyph;
  }
}
