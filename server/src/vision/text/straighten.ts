import { cutOut, cutOutAll } from '../photos/cut-out';
import { intoFrame, type Frame } from '../photos/frame';
import type { Picture } from '../photos/picture';
import { sum } from '../statistics';
import { findLines } from './find-lines';
import { paddleModel } from './onnx';

export interface Page {
  picture: Picture;
  lines: Frame[];
}

const classify = paddleModel('ch_ppocr_mobile_v2.0_cls_infer.onnx');

const QUARTER = Math.PI / 2;
const isLong = ({ width, height }: Frame): boolean => width > 3 * height;

/** An angle and its opposite are the same direction of writing. */
function asDirection(angle: number): number {
  return angle - Math.PI * Math.round(angle / Math.PI);
}

function directionOf(lines: Frame[]): number {
  const long = lines.filter(isLong);
  const weigh = (part: (angle: number) => number): number =>
    sum(long.map(({ angle, width }) => part(2 * angle) * width * width));
  return Math.atan2(weigh(Math.sin), weigh(Math.cos)) / 2;
}

async function turnBack({ picture, lines }: Page, angle: number): Promise<Page> {
  const isSideways = Math.abs(Math.sin(angle)) > Math.SQRT1_2;
  const [width, height] = isSideways
    ? [picture.height, picture.width]
    : [picture.width, picture.height];
  const view = { x: picture.width / 2, y: picture.height / 2, width, height, angle };
  return {
    picture: angle === 0 ? picture : await cutOut(picture, view),
    lines: lines.map((line) => {
      const { x, y } = intoFrame(view, line);
      // A patch about as tall as it is wide has no direction of its own.
      const own = line.width > 1.5 * line.height ? asDirection(line.angle - angle) : 0;
      return { ...line, x: x + width / 2, y: y + height / 2, angle: own };
    }),
  };
}

export function flip(page: Page): Promise<Page> {
  return turnBack(page, Math.PI);
}

async function isUpsideDown({ picture, lines }: Page): Promise<boolean> {
  const samples = lines
    .filter(isLong)
    .slice(0, 7)
    .map((line) => ({ ...line, width: Math.min(line.width, line.height * 6) }));
  let votes = 0;
  for (const sample of await cutOutAll(picture, samples, 48)) {
    const [upright = 0, flipped = 0] = (await classify(sample)).data;
    votes += flipped - upright;
  }
  return votes > 0;
}

/** Turns a picture until its text reads level. One that is `squared` turns only by quarters. */
export async function straighten(
  picture: Picture,
  { side, squared }: { side: number; squared: boolean },
): Promise<Page> {
  const lines = await findLines(picture, side);
  const direction = directionOf(lines);
  const angle = squared ? Math.round(direction / QUARTER) * QUARTER : direction;
  const level = await turnBack({ picture, lines }, angle);
  return (await isUpsideDown(level)) ? flip(level) : level;
}
