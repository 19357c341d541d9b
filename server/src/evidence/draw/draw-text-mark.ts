import { operands, type Frame } from './appearance';
import { drawText } from './draw-text';

const NAME_SIZE = 10;
const DETAIL_SIZE = 7;
/** Below this height for each line, the details would be too small to read. */
const MIN_LINE = 6;
const NAME_SHARE = 0.42;

/** The mark of a signature that has no image: a framed name, over as many details as fit. */
export function drawTextMark(frame: Frame, name: string, details: string[]): string {
  const inset = Math.min(3, frame.width / 20, frame.height / 20);
  const [width, height] = [frame.width - 2 * inset, frame.height - 2 * inset];
  const lines = details.slice(0, Math.floor((height * (1 - NAME_SHARE)) / MIN_LINE));
  const below = lines.length === 0 ? 0 : height * (1 - NAME_SHARE);

  const block = (
    text: string,
    y: number,
    room: number,
    style: Parameters<typeof drawText>[3],
  ): string =>
    `q 1 0 0 1 ${operands(inset, inset + y)} cm ${drawText(text, width, room, style)}Q\n`;
  const border = operands(0.25, 0.25, frame.width - 0.5, frame.height - 0.5);
  const nameStyle = { size: NAME_SIZE, align: 0.5, verticalAlign: below ? 1 : 0.5, color: '0 g' };
  const detailStyle = { size: DETAIL_SIZE, align: 0.5, verticalAlign: 0, color: '0.25 g' };
  return [
    `q 0.55 G 0.5 w ${border} re S Q\n`,
    block(name, below, height - below, nameStyle),
    below ? block(lines.join('\n'), 0, below, detailStyle) : '',
  ].join('');
}
