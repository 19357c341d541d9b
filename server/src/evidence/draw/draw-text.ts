import { operands } from './appearance';
import { encode, measure } from './font';

export interface TextStyle {
  /** The size to use when the text fits. It shrinks until it does, so no letter is cut. */
  size: number;
  /** 0 is left, 0.5 centred and 1 right. */
  align: number;
  /** 0 is top, 0.5 centred and 1 bottom. */
  verticalAlign: number;
  /** The operator that sets the colour. */
  color: string;
}

export const LINE_HEIGHT = 1.17;
const ASCENT = 0.93;
const PADDING = 2;
const SMALLEST_LEGIBLE = 3;
const SHRINK = 0.92;

function wrap(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  const space = measure(' ');
  let used = Infinity;
  for (const word of paragraph.split(/\s/)) {
    const length = measure(word);
    const fits = used + space + length <= width;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + space + length : length;
  }
  return lines;
}

/** Breaks text into lines at the largest size, up to `maxSize`, at which all of it fits. */
export function fitText(
  text: string,
  width: number,
  height: number,
  maxSize: number,
): { lines: string[]; size: number } {
  const paragraphs = text.normalize('NFC').split(/\r\n|[\r\n]/);
  for (let size = Math.min(maxSize, height / LINE_HEIGHT); ; size *= SHRINK) {
    const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, width / size));
    const isShort = lines.length * size * LINE_HEIGHT <= height + 1e-6;
    if (size < 0.01 || (isShort && lines.every((line) => measure(line) * size <= width))) {
      return { lines, size };
    }
  }
}

function roomIn(width: number, height: number): { width: number; height: number } {
  const [padding, margin] = [Math.min(PADDING, width / 20), Math.min(PADDING, height / 20)];
  return { width: width - 2 * padding, height: height - 2 * margin };
}

/** Whether it fits at a size that can still be read, or else at the largest that one line of the box allows. */
export function isLegible(text: string, width: number, height: number): boolean {
  const room = roomIn(width, height);
  const size = Math.min(SMALLEST_LEGIBLE, room.height / LINE_HEIGHT);
  return fitText(text, room.width, room.height, size).size === size;
}

/** Operators that write the text inside a rectangle whose bottom left is the origin. */
export function drawText(text: string, width: number, height: number, style: TextStyle): string {
  const room = roomIn(width, height);
  const [padding, margin] = [(width - room.width) / 2, (height - room.height) / 2];
  const { lines, size } = fitText(text, room.width, room.height, style.size);
  const spare = room.height - lines.length * size * LINE_HEIGHT;
  const top = height - margin - spare * style.verticalAlign;

  const shown = lines.map((line, row) => {
    const x = padding + (room.width - measure(line) * size) * style.align;
    const y = top - size * (ASCENT + row * LINE_HEIGHT);
    return `1 0 0 1 ${operands(x, y)} Tm ${encode(line)} Tj`;
  });
  return `BT ${style.color} /F ${operands(size)} Tf\n${shown.join('\n')}\nET\n`;
}
