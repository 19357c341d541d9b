import { operands, type Frame } from './appearance';
import { drawText } from './draw-text';
import { measure } from './font';
import type { Size } from './read-pixels';

const CAPTION_SIZE = 6;
const MIN_CAPTION_SIZE = 4;
const CAPTION_LINE = 7.5;
/** A caption may take this much of a box's height. The rest is the mark's. */
const CAPTION_SHARE = 0.3;
const INSET = 1;

/** The first lines of the caption that stay legible in this box. */
function captionFor(frame: Frame, caption: string[]): string[] {
  const rows = Math.floor((frame.height * CAPTION_SHARE) / CAPTION_LINE);
  const tooWide = caption.findIndex((line) => measure(line) * MIN_CAPTION_SIZE > frame.width - 4);
  return caption.slice(0, tooWide < 0 ? rows : Math.min(rows, tooWide));
}

/** Operators that centre the mark in its box, undistorted, above what fits of the caption. */
export function drawMark(frame: Frame, mark: Size, caption: string[]): string {
  const lines = captionFor(frame, caption);
  const below = lines.length * CAPTION_LINE;
  const inset = Math.min(INSET, frame.width / 20, frame.height / 20);
  const scale = Math.min(
    (frame.width - 2 * inset) / mark.width,
    (frame.height - below - 2 * inset) / mark.height,
  );
  const [width, height] = [mark.width * scale, mark.height * scale];
  const x = (frame.width - width) / 2;
  const y = below + (frame.height - below - height) / 2;

  const style = { size: CAPTION_SIZE, align: 0.5, verticalAlign: 0.5, color: '0.25 g' };
  const written = lines.map((line, row) => {
    const text = drawText(line, frame.width, CAPTION_LINE, style);
    return `q 1 0 0 1 ${operands(0, below - (row + 1) * CAPTION_LINE)} cm ${text}Q\n`;
  });
  return `q ${operands(width, 0, 0, height, x, y)} cm /Mark Do Q\n${written.join('')}`;
}
