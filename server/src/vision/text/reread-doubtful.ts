import type { Picture } from '../photos/picture';
import { likeliest, sureness } from './glyph';
import { bare } from './likeness';
import { readCode } from './read-code';
import type { TextLine } from './read-words';

export const CONFIDENT = 80;
const MOST_LINES = 7;

/** The reader of codes copes better with blur, so it gets the first single words that were unsure. */
export async function rereadDoubtful(picture: Picture, lines: TextLine[]): Promise<TextLine[]> {
  const doubtful = lines
    .filter(
      ({ confidence, text }) => confidence < CONFIDENT && text.length < 12 && !text.includes(' '),
    )
    .slice(0, MOST_LINES);
  const result: TextLine[] = [];
  for (const line of lines) {
    const glyphs = doubtful.includes(line) ? await readCode(picture, line) : [];
    const text = glyphs.map((glyph) => likeliest(glyph)).join('');
    const confidence = 100 * Math.min(...glyphs.map(sureness));
    // It knows no spaces and no Ñ, so the first reading stays wherever it is no worse.
    const isBetter = text !== '' && text !== bare(line.text) && confidence > line.confidence;
    result.push(isBetter ? { ...line, text, confidence } : line);
  }
  return result;
}
