import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import sharp, { type OverlayOptions } from 'sharp';
import { cardZone, passportZone, seeded, type Holder } from './holders';

// Synthetic documents, laid out like the real ones at 15 pixels a millimetre. Each is a PNG.

const WIDTH = 1284;
const SANS = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf');
const OCR_B = '/usr/share/fonts/opentype/ocr-b/OCRB.otf';

/** Real zones are in OCR-B. Without Debian's `fonts-ocr-b`, these are in DejaVu Sans Mono. */
export const ZONE_FONT = existsSync(OCR_B)
  ? { font: 'OCR B', fontfile: OCR_B }
  : { font: 'DejaVu Sans Mono', fontfile: SANS.replace('Condensed', 'Mono') };

export type Print = [text: string, left: number, top: number, size: number];

function lettering(text: string, size: number, { font, fontfile }: typeof ZONE_FONT) {
  const markup = `<span foreground="#1c1a1e">${text.replaceAll('<', '&lt;')}</span>`;
  return sharp({ text: { text: markup, font: `${font} ${size}`, fontfile, dpi: 72, rgba: true } });
}

export function printAll(prints: Print[]): Promise<OverlayOptions[]> {
  const font = { font: 'DejaVu Sans Condensed', fontfile: SANS };
  return Promise.all(
    prints.map(async ([text, left, top, size]) => ({
      input: await lettering(text, size, font).png().toBuffer(),
      left,
      top,
    })),
  );
}

function printZone(lines: string[], top: number, step: number): Promise<OverlayOptions[]> {
  return Promise.all(
    lines.map(async (line, at) => ({
      input: await lettering(line, 90, ZONE_FONT)
        .resize({ width: WIDTH - 130 })
        .png()
        .toBuffer(),
      left: 65,
      top: top + at * step,
    })),
  );
}

function blank(height: number, layers: OverlayOptions[], drawing = ''): Promise<Buffer> {
  const waves = Array.from({ length: 44 }, (_, at) => {
    const colour = at % 2 ? '#d3b3c6' : '#c2c8bb';
    return `<path d="M0 ${at * 22 - 20}q80 -60 160 0${'t160 0'.repeat(8)}" fill="none" stroke="${colour}" stroke-width="2"/>`;
  });
  const paper = `<rect width="100%" height="100%" rx="46" fill="#e9e3e2"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}">${paper}${waves.join('')}${drawing}</svg>`;
  return sharp(Buffer.from(svg)).composite(layers).png({ compressionLevel: 1 }).toBuffer();
}

/** As a card prints it: 150 pixels across, washed out and compressed. */
async function portraitOf(face: Buffer, width: number): Promise<Buffer> {
  const printed = await sharp(face)
    .resize(240, 240)
    .extract({ left: 45, top: 20, width: 150, height: 195 })
    .modulate({ saturation: 0.5 })
    .linear(0.85, 15)
    .jpeg({ quality: 50 })
    .toBuffer();
  return sharp(printed).resize({ width }).png().toBuffer();
}

const printedDate = (date: string) => date.split('-').reverse().join('/');
const column = (texts: string[], top: number) =>
  texts.map((text, at): Print => [text, 410, top + at * 39, 31]);

export async function cardFront(holder: Holder, face: Buffer | null): Promise<Buffer> {
  const words = await printAll([
    ['MÉXICO', 190, 60, 40],
    ['INSTITUTO NACIONAL ELECTORAL', 410, 45, 40],
    ['CREDENCIAL PARA VOTAR', 410, 105, 32],
    ['NOMBRE', 410, 205, 24],
    ...column([...holder.surnames, holder.given], 238),
    [`SEXO ${holder.sex}`, 1110, 205, 27],
    ['DOMICILIO', 410, 400, 24],
    ...column(holder.address, 433),
    [`CLAVE DE ELECTOR  ${holder.electorKey}`, 410, 580, 28],
    ['CURP', 410, 630, 24],
    [holder.curp, 410, 662, 30],
    ['AÑO DE REGISTRO', 880, 630, 24],
    ['2011 02', 880, 662, 30],
    ['FECHA DE NACIMIENTO', 410, 712, 24],
    [printedDate(holder.birthDate), 410, 744, 30],
    ['SECCIÓN', 740, 712, 24],
    [holder.ocr.slice(0, 4), 740, 744, 30],
    ['VIGENCIA', 920, 712, 24],
    [`${holder.expiryYear - 10} - ${holder.expiryYear}`, 920, 744, 30],
  ]);
  if (!face) return blank(810, words);
  const ghost = await sharp(await portraitOf(face, 120))
    .greyscale()
    .toBuffer();
  const portraits = [
    { input: await portraitOf(face, 335), left: 45, top: 200 },
    { input: ghost, left: 1110, top: 300 },
  ];
  return blank(810, [...words, ...portraits]);
}

export async function cardBack(holder: Holder, zone = cardZone(holder)): Promise<Buffer> {
  const random = seeded(Number(holder.cic));
  const modules = Array.from({ length: 3 * 40 * 40 }, (_, at) => {
    const [x, y] = [
      230 + Math.floor(at / 1600) * 300 + (at % 40) * 6,
      130 + (Math.floor(at / 40) % 40) * 6,
    ];
    return random() < 0.5 ? `M${x} ${y}h6v6h-6z` : '';
  });
  const words = await printAll([
    ['ELECCIONES FEDERALES', 65, 45, 22],
    ['LOCALES Y EXTRAORDINARIAS', 560, 45, 22],
    ['SECRETARIA EJECUTIVA DEL INSTITUTO NACIONAL ELECTORAL', 380, 470, 18],
  ]);
  const codes = `<path d="${modules.join('')}" fill="#222"/>`;
  return blank(810, [...words, ...(await printZone(zone, 560, 66))], codes);
}

export async function passportPage(holder: Holder, face: Buffer): Promise<Buffer> {
  const rows = [
    ['Apellidos / Surname', holder.surnames.join(' ')],
    ['Nombres / Given names', holder.given],
    ['Nacionalidad / Nationality', 'MEXICANA'],
    ['Fecha de nacimiento / Date of birth', printedDate(holder.birthDate).replaceAll('/', ' ')],
    ['CURP / Personal No.', holder.curp],
  ].flatMap(([label = '', value = ''], at): Print[] => [
    [label, 440, 190 + at * 90, 19],
    [value, 440, 220 + at * 90, 30],
  ]);
  const words = await printAll([
    ['PASAPORTE', 65, 70, 34],
    ['ESTADOS UNIDOS MEXICANOS', 440, 60, 40],
    ...rows,
  ]);
  const portrait = { input: await portraitOf(face, 335), left: 55, top: 190 };
  return blank(904, [...words, portrait, ...(await printZone(passportZone(holder), 745, 62))]);
}
