import type { Box } from '../../contracts';

/** Of the PDF's font, DejaVu Sans Condensed, from the space to the tilde, in thousandths of its size. */
const WIDTHS = [
  286, 360, 414, 754, 572, 855, 702, 247, 351, 351, 450, 754, 286, 325, 286, 303, 572, 572, 572,
  572, 572, 572, 572, 572, 572, 572, 303, 303, 754, 754, 754, 478, 900, 615, 617, 628, 693, 568,
  518, 697, 677, 265, 265, 590, 501, 776, 673, 708, 542, 708, 625, 571, 549, 659, 615, 890, 616,
  549, 616, 351, 303, 351, 754, 450, 450, 551, 571, 495, 571, 554, 316, 571, 570, 250, 250, 521,
  250, 876, 570, 550, 571, 571, 370, 469, 353, 570, 532, 736, 532, 532, 472, 572, 303, 572, 754,
];
const USUAL_WIDTH = 572;
const LARGEST = 11;
const LINE_HEIGHT = 1.17;
const ASCENT = 0.93;
const PADDING = 2;
const SHRINK = 0.92;

/** In points, from the top left of the box to the start of each baseline. */
export interface FittedValue {
  size: number;
  lines: { text: string; x: number; y: number; width: number }[];
}

/** An accented letter is as wide as its base. Any other outside the table is an estimate. */
function measure(text: string): number {
  const letters = [...text.normalize('NFD').replace(/\p{M}/gu, '')];
  return (
    letters.reduce((sum, letter) => sum + (WIDTHS[letter.charCodeAt(0) - 32] ?? USUAL_WIDTH), 0) /
    1000
  );
}

function breakLines(words: string[], room: number): string[] {
  return words.reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length > 0 && measure(longer) <= room
      ? [...lines.slice(0, -1), longer]
      : [...lines, word];
  }, []);
}

/** Sets a value as the server's `drawText` does: the same size, line breaks and positions. */
export function fitValue(text: string, { w, h }: Pick<Box, 'w' | 'h'>): FittedValue {
  const x = Math.min(PADDING, w / 20);
  const room = { w: w - 2 * x, h: h - 2 * Math.min(PADDING, h / 20) };
  for (let size = Math.min(LARGEST, room.h / LINE_HEIGHT); ; size *= SHRINK) {
    const broken = breakLines(text.split(/\s/), room.w / size);
    const height = broken.length * size * LINE_HEIGHT;
    const lines = broken.map((line, row) => ({
      text: line,
      x,
      y: (h - height) / 2 + size * (ASCENT + row * LINE_HEIGHT),
      width: measure(line) * size,
    }));
    const fits = height <= room.h + 1e-6 && lines.every(({ width }) => width <= room.w);
    if (fits || size < 0.01) return { size, lines };
  }
}
