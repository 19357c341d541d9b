import type { Printed } from '../findings';
import { leftOf } from '../photos/frame';
import { bare, isAlike, mentions } from '../text/likeness';
import type { TextLine } from '../text/read-words';
import { CONFIDENT } from '../text/reread-doubtful';
import { dateOf } from './parse-mrz';

const LABELS = ['NOMBRE', 'DOMICILIO', 'CLAVE DE ELECTOR', 'CURP'];
const HEADINGS = ['INSTITUTO', 'ELECTORAL', 'CREDENCIAL', 'VIGENCIA', 'NACIMIENTO', 'PASAPORTE'];

/** Its length too, or «DOMICILIO CONOCIDO», a rural address, would be a label. */
function isLabel({ text }: TextLine, label: string): boolean {
  return isAlike(bare(text), bare(label)) && bare(text).length <= bare(label).length + 2;
}

export function hasCardWords(lines: TextLine[]): boolean {
  return [...LABELS, ...HEADINGS].some((word) => lines.some(({ text }) => mentions(text, word)));
}

const isCodeLine = ({ text }: TextLine): boolean =>
  mentions(text, 'DE ELECTOR') || /[A-Z]{4}\d{6}/.test(bare(text));

/** The lines that start under a label, down to the next one. */
function under(lines: TextLine[], name: string): string[] {
  // The closest, since a surname such as «NOBLE» is nearly a label.
  const label =
    lines.find(({ text }) => bare(text) === name) ?? lines.find((line) => isLabel(line, name));
  if (!label) return [];
  const column = lines.filter(
    (line) => line.y > label.y && Math.abs(leftOf(line) - leftOf(label)) < 2 * line.height,
  );
  const end = column.findIndex((line) => isCodeLine(line) || isLabel(line, 'DOMICILIO'));
  return column.slice(0, end < 0 || end > 4 ? 3 : end).map(({ text }) => text.toUpperCase());
}

function tidy(text: string, stray: RegExp): string {
  return text
    .replace(stray, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[^\p{L}\d]+|[^\p{L}\d.]+$/gu, '');
}

/** A card prints each surname on its own line, and the given names last. */
function nameOf(lines: TextLine[]): string | undefined {
  const parts = under(lines, 'NOMBRE')
    .map((text) => tidy(text.replaceAll('0', 'O'), /[^\p{L}'. -]/gu).replace(/\.$/, ''))
    .filter((text) => text.length > 1);
  if (parts.length < 2) return undefined;
  const surnames = Math.min(parts.length - 1, 2);
  // «XX» stands where a person has no second surname.
  return [...parts.slice(surnames), ...parts.slice(0, surnames)]
    .filter((part) => part !== 'XX')
    .join(' ');
}

function addressOf(lines: TextLine[]): string | undefined {
  const parts = under(lines, 'DOMICILIO').map((text) => tidy(text, /[^\p{L}\d#/,. -]/gu));
  return parts.length < 2 ? undefined : parts.filter(Boolean).join(', ');
}

/** What an INE prints in words. `year` is the current one. */
export function parseFront(lines: TextLine[], year: number): Printed {
  // A misread figure would make the card's sides disagree, so an unsure one is left out.
  const sure = lines.filter(({ confidence }) => confidence >= CONFIDENT);
  const all = sure.map(({ text }) => text.toUpperCase()).join('\n');
  const [, day, month, born] = /(\d\d)\/(\d\d)\/(?:19|20)(\d\d)/.exec(all) ?? [];
  const [, until] = /(?:VIGENCIA|20\d\d ?-) ?(20\d\d)(?! ?-)/.exec(all) ?? [];
  return {
    name: nameOf(lines),
    address: addressOf(lines),
    birthDate: dateOf(`${born}${month}${day}`, year) ?? undefined,
    sex: /SEXO ?([HMX])\b/.exec(all)?.[1],
    expiryYear: until ? Number(until) : undefined,
  };
}
