import type { Fonts } from './fonts';
import type { Span } from './styles';

/** A stand-in, or a letter with its accents. */
const UNBREAKABLE = /\[U\+[0-9A-F]+\]|.\p{M}*/gu;

/** Breaks text into showable lines, at spaces where it can and inside a word where it must. */
export function wrap([text, style]: Span, width: number, fonts: Fonts): Span[] {
  const widthOf = (piece: string): number => fonts.measure(piece, style.face) * style.size;
  const lines: string[] = [];
  for (const paragraph of text.split(/\r\n|[\r\n]/)) {
    let line = '';
    let used = 0;
    for (const word of fonts.showable(paragraph, style.face).match(/ |[^ ]+/g) ?? []) {
      for (const piece of widthOf(word) <= width ? [word] : (word.match(UNBREAKABLE) ?? [])) {
        if (piece !== ' ' && used > 0 && used + widthOf(piece) > width) {
          lines.push(line.trimEnd());
          [line, used] = ['', 0];
        }
        line += piece;
        used += widthOf(piece);
      }
    }
    lines.push(line.trimEnd());
  }
  return lines.map((line) => [line, style]);
}
