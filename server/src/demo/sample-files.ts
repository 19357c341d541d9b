import { PDF } from '@libpdf/core';
import type { Box } from '@rubrica/shared/contracts';
import sharp from 'sharp';
import { COMPANY } from './samples';

const PAGE_HEIGHT = 792;
const MARGIN = 66;
const TEXT_WIDTH = 480;

const CLAUSES = [
  [
    'Primera. Objeto',
    'Este documento existe solo para mostrar cómo se envía, se firma y se verifica un PDF. Las personas y la empresa que nombra son ficticias, y no crea obligación alguna.',
  ],
  [
    'Segunda. Medios electrónicos',
    'Las partes aceptan firmar por medios electrónicos. Cada firma se añade al archivo sin alterar las anteriores y queda acompañada de un sello de tiempo.',
  ],
  [
    'Tercera. Verificación',
    'Cualquier persona que tenga el archivo final puede comprobar quién firmó, cuándo lo hizo y si algo cambió después, incluso sin conexión a internet.',
  ],
] as const;

/** Signers sit in a row near the foot of the page. */
export function placeOf(index: number): Box {
  return { x: MARGIN + index * 165, y: 520, w: 150, h: 64, page: 1 };
}

interface Content {
  name: string;
  people: { name: string }[];
  /** Each label is written at the margin, level with its box. */
  blanks?: { label: string; place: Box }[];
}

export function samplePdf({ name, people, blanks = [] }: Content): Promise<Uint8Array> {
  const pdf = PDF.create();
  const page = pdf.addPage({ size: 'letter' });
  const write = (text: string, x: number, top: number, size: number, isBold = false): void =>
    page.drawText(text, {
      x,
      y: PAGE_HEIGHT - top,
      size,
      font: isBold ? 'Helvetica-Bold' : 'Helvetica',
      maxWidth: TEXT_WIDTH,
      lineHeight: size * 1.5,
    });

  write(`${COMPANY} · Documento de demostración`, MARGIN, 72, 10);
  write(name, MARGIN, 116, 20, true);
  CLAUSES.forEach(([title, text], at) => {
    write(title, MARGIN, 170 + at * 92, 12, true);
    write(text, MARGIN, 192 + at * 92, 11);
  });
  for (const { label, place } of blanks) write(`${label}:`, MARGIN, place.y + 13, 11, true);
  people.forEach((person, index) => {
    const { x, y, w, h } = placeOf(index);
    const line = PAGE_HEIGHT - (y + h + 4);
    page.drawLine({ start: { x, y: line }, end: { x: x + w, y: line }, thickness: 0.5 });
    write(person.name, x, y + h + 20, 10);
  });
  return pdf.save();
}

/** A looping stroke that follows the letters of a name, so that each person has their own. */
export function sampleMark(name: string): Promise<Buffer> {
  const loops = [...name.slice(0, 9)].map((letter) => {
    const rise = 25 + ((letter.charCodeAt(0) * 37) % 85);
    return `c 70 ${-rise}, -10 ${-rise * 1.3}, 22 -8 s 14 14, 28 6`;
  });
  const stroke = `<path d="M 40 170 ${loops.join(' ')} q -200 50 -430 36" fill="none" stroke="#14245c" stroke-width="4" stroke-linecap="round"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="240">${stroke}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
