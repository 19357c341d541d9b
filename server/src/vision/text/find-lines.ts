import type { Frame } from '../photos/frame';
import { contoursOf, withOpenCv, type Mat, type Workbench } from '../photos/opencv';
import { toPicture, toSharp, type Picture } from '../photos/picture';
import { paddleModel } from './onnx';

const detect = paddleModel('ch_PP-OCRv4_det_infer.onnx');

const THRESHOLD = 0.3;
const MOST_LINES = 200;

/** The model marks only the core of each line, so the frame is grown back to its letters. */
function frameOf({ cv }: Workbench, contour: Mat, scale: number): Frame {
  const { center, size, angle } = cv.minAreaRect(contour);
  const [long, short] = [Math.max(size.width, size.height), Math.min(size.width, size.height)];
  const degrees = size.width >= size.height ? angle : angle - 90;
  const margin = (1.5 * (long + 1) * (short + 1)) / (long + short + 2);
  return {
    x: (center.x + 0.5) * scale,
    y: (center.y + 0.5) * scale,
    width: (long + 1 + margin) * scale,
    height: (short + 1 + margin) * scale,
    angle: (degrees * Math.PI) / 180,
  };
}

/** Where text is, at any angle, the longest first. `side` is the size at which it is sought. */
export async function findLines(picture: Picture, side: number): Promise<Frame[]> {
  const scale = Math.max(picture.width, picture.height) / side;
  const [width, height] = [Math.round(picture.width / scale), Math.round(picture.height / scale)];
  const padding = { right: -width & 31, bottom: -height & 31, extendWith: 'copy' as const };
  const resized = toSharp(picture).resize(width, height, { fit: 'fill' });
  const input = await toPicture(resized.extend(padding).normalise());
  const { data } = await detect(input);

  return withOpenCv((bench) => {
    const mask = bench.own(new bench.cv.Mat(input.height, input.width, bench.cv.CV_8UC1));
    mask.data.set(data.map((chance) => (chance > THRESHOLD ? 255 : 0)));
    return contoursOf(bench, mask)
      .filter((contour) => bench.cv.contourArea(contour) >= 12)
      .map((contour) => frameOf(bench, contour, scale))
      .sort((one, other) => other.width - one.width)
      .slice(0, MOST_LINES);
  });
}
