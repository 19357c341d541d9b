import { between } from '../photos/frame';
import { pictureOf, withOpenCv, type Mat } from '../photos/opencv';
import type { Picture } from '../photos/picture';
import { findOutline } from './find-outline';

export interface Crop {
  picture: Picture;
  /** How many of the photo's pixels its long side took. */
  span: number;
}

const CROP_WIDTH = 1280;

/** The card, lying on a long side and seen from straight above. Null when no outline is found. */
export function cropCard(photo: Picture, shape: number): Promise<Crop | null> {
  return withOpenCv((bench) => {
    const { cv, own } = bench;
    const source = bench.matOf(photo);
    const corners = findOutline(bench, source);
    if (!corners) return null;

    const [width, height] = [CROP_WIDTH, Math.round(CROP_WIDTH / shape)];
    const points = (values: number[]): Mat => own(cv.matFromArray(4, 1, cv.CV_32FC2, values));
    const from = points(corners.flatMap(({ x, y }) => [x, y]));
    const to = points([0, 0, width, 0, width, height, 0, height]);
    const card = own(new cv.Mat());
    const matrix = own(cv.getPerspectiveTransform(from, to));
    const size = new cv.Size(width, height);
    cv.warpPerspective(source, card, matrix, size, cv.INTER_LINEAR, cv.BORDER_REPLICATE);
    return { picture: pictureOf(card), span: between(corners[0], corners[1]) };
  });
}
