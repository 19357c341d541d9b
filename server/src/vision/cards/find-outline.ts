import type { Point } from '../photos/frame';
import { contoursOf, type Mat, type Workbench } from '../photos/opencv';
import { median } from '../statistics';
import { areaOf, cornersOf, shapeOf, sidesOf, type Corners } from './corners';

const SEARCH_SIDE = 480;
const LEAST_SHARE = 0.08;
/** A card's sides are as 1.59 to 1 and a passport page's as 1.42, before perspective. */
const SHAPES = { narrowest: 1.2, widest: 2 };
/** How much the colour must change across most of each side, out of 255. */
const LEAST_STEP = 14;

function hullOf({ cv, own }: Workbench, contour: Mat): Point[] {
  const [hull, polygon] = [own(new cv.Mat()), own(new cv.Mat())];
  cv.convexHull(contour, hull, false, true);
  cv.approxPolyDP(hull, polygon, 1.5, true);
  return Array.from({ length: polygon.rows }, (_, at) => {
    const [x = 0, y = 0] = polygon.data32S.subarray(at * 2);
    return { x, y };
  });
}

/** A table's grain has edges too, but the same colour on both sides of them. */
function stepAcross({ data, cols, rows }: Mat, [from, to]: [Point, Point]): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const colourAt = (along: number, offset: number, channel: number): number => {
    const reach = offset / Math.hypot(across, down);
    const x = Math.min(Math.max(Math.round(from.x + along * across - reach * down), 0), cols - 1);
    const y = Math.min(Math.max(Math.round(from.y + along * down + reach * across), 0), rows - 1);
    return data[(y * cols + x) * 3 + channel] ?? 0;
  };
  const places = Array.from({ length: 40 }, (_, at) => 0.06 + (0.88 * at) / 39);
  const stepOf = (channel: number): number =>
    Math.abs(
      median(places.map((along) => colourAt(along, 4, channel) - colourAt(along, -4, channel))),
    );
  return Math.max(...[0, 1, 2].map(stepOf));
}

/** Card-shaped patches of `mask` that stand out in `photo`. */
function outlinesIn(bench: Workbench, mask: Mat, photo: Mat): Corners[] {
  const least = LEAST_SHARE * mask.rows * mask.cols;
  return contoursOf(bench, mask).flatMap((contour) => {
    const { width, height } = bench.cv.boundingRect(contour);
    const corners = width * height > least ? cornersOf(hullOf(bench, contour)) : null;
    if (!corners || !(areaOf(corners) > least)) return [];
    const isShaped = shapeOf(corners) > SHAPES.narrowest && shapeOf(corners) < SHAPES.widest;
    const isDrawn = sidesOf(corners).every((side) => stepAcross(photo, side) >= LEAST_STEP);
    return isShaped && isDrawn ? [corners] : [];
  });
}

/** Patches that stand out from the table: by their edges, by their light, and by their colour. */
function* masksOf(bench: Workbench, small: Mat): Generator<Mat> {
  const { cv, own } = bench;
  const mask = own(new cv.Mat());
  const square = (side: number): Mat => own(cv.Mat.ones(side, side, cv.CV_8U));
  for (const strength of [160, 90, 45]) {
    cv.Canny(small, mask, strength * 0.6, strength);
    cv.morphologyEx(mask, mask, cv.MORPH_CLOSE, square(3));
    yield mask;
  }
  const [hsv, planes] = [own(new cv.Mat()), own(new cv.MatVector())];
  cv.cvtColor(small, hsv, cv.COLOR_RGB2HSV);
  cv.split(hsv, planes);
  for (const [plane, kept] of [
    [2, cv.THRESH_BINARY],
    [1, cv.THRESH_BINARY_INV],
  ] as const) {
    cv.threshold(own(planes.get(plane)), mask, 0, 255, kept + cv.THRESH_OTSU);
    cv.morphologyEx(mask, mask, cv.MORPH_OPEN, square(9));
    yield mask;
  }
}

export function findOutline(bench: Workbench, photo: Mat): Corners | null {
  const { cv, own } = bench;
  const scale = Math.max(photo.cols, photo.rows) / SEARCH_SIDE;
  const small = own(new cv.Mat());
  cv.resize(photo, small, new cv.Size(0, 0), 1 / scale, 1 / scale, cv.INTER_AREA);
  cv.normalize(small, small, 0, 255, cv.NORM_MINMAX);
  cv.GaussianBlur(small, small, new cv.Size(5, 5), 0);

  for (const mask of masksOf(bench, small)) {
    const found = outlinesIn(bench, mask, small);
    const [largest] = found.sort((one, other) => areaOf(other) - areaOf(one));
    if (largest) return largest.map(({ x, y }) => ({ x: x * scale, y: y * scale })) as Corners;
  }
  return null;
}
