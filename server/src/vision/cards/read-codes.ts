import { checkFieldValue } from '@rubrica/shared/contracts';
import type { Printed } from '../findings';
import type { Picture } from '../photos/picture';
import { likeliest, readAs, type Glyph } from '../text/glyph';
import { bare } from '../text/likeness';
import { readCode } from '../text/read-code';
import type { TextLine } from '../text/read-words';

const LENGTH = 18;
const SHAPES = { curp: 'AAAA999999AAAAAAX9', elector_key: 'AAAAAA99999999A999' };

/** A code may share its line with its label, so each stretch of the right length is tried. */
function codeIn(glyphs: Glyph[], type: keyof typeof SHAPES): string | undefined {
  for (let start = glyphs.length - LENGTH; start >= 0; start -= 1) {
    const stretch = glyphs.slice(start, start + LENGTH);
    const code = readAs(stretch, SHAPES[type]);
    const forced = stretch.filter((glyph, at) => likeliest(glyph) !== code[at]).length;
    if (forced > 2) continue;
    // A CURP's 17th character is a digit until 1999 and a letter after, so 0 and O both fit there.
    const readings = type === 'curp' ? [code, code.replace(/O(?=\d$)/, '0')] : [code];
    const valid = readings.find((reading) => checkFieldValue(type, reading).ok);
    if (valid) return valid;
  }
  return undefined;
}

/** Long runs of letters and digits, the likeliest first. */
function candidatesOf(lines: TextLine[]): TextLine[] {
  const runOf = ({ text }: TextLine): number =>
    Math.max(...text.split(' ').map((word) => (/\d.*\d/.test(word) ? bare(word).length : 0)));
  return lines
    .filter((line) => bare(line.text).length >= LENGTH - 2 && runOf(line) >= 8)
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
