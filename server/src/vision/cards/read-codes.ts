import { checkFieldValue } from '@rubrica/shared/contracts';
import type { Printed } from '../findings';
import type { Picture } from '../photos/picture';
import { likeliest, readAs, sureness, type Glyph } from '../text/glyph';
import { bare } from '../text/likeness';
import { readCode } from '../text/read-code';
import type { TextLine } from '../text/read-words';

const LENGTH = 18;
const SHAPES = { curp: 'AAAA999999AAACCCX9', elector_key: 'ACACAC99999999A999' };

/** With no check digit, a key counts only when it is whole and the reader is sure of all of it. */
function isSure(before: Glyph[], key: Glyph[]): boolean {
  const label = before.map((glyph) => likeliest(glyph)).join('');
  return (label === '' || /T[O0]R$/.test(label)) && key.every((glyph) => sureness(glyph) > 0.5);
}

/** A code may share its line with its label, so each stretch of the right length is tried. */
function codeIn(glyphs: Glyph[], type: keyof typeof SHAPES): string | undefined {
  for (let start = glyphs.length - LENGTH; start >= 0; start -= 1) {
    const stretch = glyphs.slice(start, start + LENGTH);
    // The check digit cannot tell O from 0 in a CURP's 17th place, where O is all but unused.
    const code = readAs(stretch, SHAPES[type]).replace(/O(?=\d$)/, '0');
    const forced = stretch.filter((glyph, at) => likeliest(glyph) !== code[at]).length;
    if (forced > 3 || !checkFieldValue(type, code).ok) continue;
    if (type === 'curp' || isSure(glyphs.slice(0, start), stretch)) return code;
  }
  return undefined;
}

/** Long runs of letters and digits, the likeliest first. */
function candidatesOf(lines: TextLine[]): TextLine[] {
  const runOf = ({ text }: TextLine): number =>
    Math.max(...text.split(' ').map((word) => (/\d.*\d/.test(word) ? bare(word).length : 0)));
  return lines
    .filter((line) => bare(line.text).length >= LENGTH - 3 && runOf(line) >= 6)
    .filter(({ text }) => !text.includes('<'))
    .sort((one, other) => runOf(other) - runOf(one))
    .slice(0, 4);
}

/** The CURP and the elector key, by the reader that is better at codes. */
export async function readCodes(
  picture: Picture,
  lines: TextLine[],
): Promise<Pick<Printed, 'curp' | 'electorKey'>> {
  let curp: string | undefined;
  let electorKey: string | undefined;
  for (const line of candidatesOf(lines)) {
    const glyphs = await readCode(picture, line);
    const found = codeIn(glyphs, 'curp');
    curp ??= found;
    if (!found) electorKey ??= codeIn(glyphs, 'elector_key');
    if (curp && electorKey) break;
  }
  return { curp, electorKey };
}
