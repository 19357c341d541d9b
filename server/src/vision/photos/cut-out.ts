import { outOfFrame, type Frame } from './frame';
import { pictureOf, withOpenCv, type Mat, type Workbench } from './opencv';
import type { Picture } from './picture';

const whole = (size: number): number => Math.max(Math.round(size), 1);

function cut({ cv, own }: Workbench, source: Mat, frame: Frame, height: number): Picture {
  const [cos, sin] = [Math.cos(frame.angle), Math.sin(frame.angle)];
  const size = new cv.Size(whole(frame.width), whole(frame.height));
  const corner = outOfFrame(frame, { x: (1 - size.width) / 2, y: (1 - size.height) / 2 });
  const map = [cos, -sin, corner.x - 0.5, sin, cos, corner.y - 0.5];
  const piece = own(new cv.Mat());
  const flags = cv.INTER_LINEAR + cv.WARP_INVERSE_MAP;
  const matrix = own(cv.matFromArray(2, 3, cv.CV_64F, map));
  cv.warpAffine(source, piece, matrix, size, flags, cv.BORDER_REPLICATE);

  // Scaled apart, because a warp that shrinks skips pixels instead of averaging them.
  const scale = height / frame.height;
  const scaled = new cv.Size(whole(frame.width * scale), whole(height));
  cv.resize(piece, piece, scaled, 0, 0, scale < 1 ? cv.INTER_AREA : cv.INTER_CUBIC);
  return pictureOf(piece);
}

/** What the frame holds, upright and `height` pixels tall. */
export function cutOut(picture: Picture, frame: Frame, height = frame.height): Promise<Picture> {
  return withOpenCv((bench) => cut(bench, bench.matOf(picture), frame, height));
}

export function cutOutAll(picture: Picture, frames: Frame[], height: number): Promise<Picture[]> {
  return withOpenCv((bench) => {
    const source = bench.matOf(picture);
    return frames.map((frame) => cut(bench, source, frame, height));
  });
}
