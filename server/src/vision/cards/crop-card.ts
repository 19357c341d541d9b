import { between, type Point } from '../photos/frame';
import { contoursOf, pictureOf, withOpenCv, type Mat, type Workbench } from '../photos/opencv';
import type { Picture } from '../photos/picture';

export interface Crop {
  picture: Picture;
  /** How many of the photo's pixels its long side took. */
  span: number;
}

type Corners = [Point, Point, Point, Point];

const SEARCH_SIDE = 480;
const CROP_WIDTH = 1280;
const LEAST_SHARE = 0.08;
/** A card's sides are as 1.59 to 1 and a passport page's as 1.42, before perspective. */
const SHAPES = { narrowest: 1.2, widest: 2 };

function meeting([a, b]: [Point, Point], [c, d]: [Point, Point]): Point {
  const cross = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / cross;
  return { x: a.x + along * (b.x - a.x), y: a.y + along * (b.y - a.y) };
}

/** Where the four longest sides meet, so that a rounded corner or a thumb moves nothing. */
function cornersOf({ cv, own }: Workbench, hull: Mat): Corners | null {
  const polygon = own(new cv.Mat());
  cv.approxPolyDP(hull, polygon, 0.004 * cv.arcLength(hull, true), true);
  const pointAt = (at: number): Point => {
    const [x = 0, y = 0] = polygon.data32S.subarray((at % polygon.rows) * 2);
    return { x, y };
  };
  const sides = Array.from({ length: polygon.rows }, (_, at): [Point, Point] => [
    pointAt(at),
    pointAt(at + 1),
  ]);
  const longest = sides.toSorted((one, other) => between(...other) - between(...one)).slice(0, 4);
  const [a, b, c, d] = sides.filter((side) => longest.includes(side));
  if (!a || !b || !c || !d) return null;
  return [meeting(d, a), meeting(a, b), meeting(b, c), meeting(c, d)];
}

/** Clockwise, starting along a long side. */
function inOrder([a, b, c, d]: Corners): Corners {
  const isClockwise = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0;
  if (!isClockwise) return inOrder([d, c, b, a]);
  return shapeOf([a, b, c, d]) >= 1 ? [a, b, c, d] : [b, c, d, a];
}

function shapeOf([a, b, c, d]: Corners): number {
  return (between(a, b) + between(c, d)) / (between(b, c) + between(d, a));
}

function areaOf([a, b, c, d]: Corners): number {
  return Math.abs((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2;
}

function outlinesIn(bench: Workbench, edges: Mat): Corners[] {
  const { cv, own } = bench;
  return contoursOf(bench, edges).flatMap((contour) => {
    const area = cv.contourArea(contour);
    if (area < LEAST_SHARE * edges.rows * edges.cols) return [];
    const hull = own(new cv.Mat());
    cv.convexHull(contour, hull, false, true);
    const corners = cornersOf(bench, hull);
    if (!corners || !(Math.abs(area / areaOf(corners) - 1) < 0.08)) return [];
    const shape = shapeOf(inOrder(corners));
    return shape > SHAPES.narrowest && shape < SHAPES.widest ? [inOrder(corners)] : [];
  });
}

function findOutline(bench: Workbench, photo: Mat): Corners | undefined {
  const { cv, own } = bench;
  const scale = Math.max(photo.cols, photo.rows) / SEARCH_SIDE;
  const [small, edges] = [own(new cv.Mat()), own(new cv.Mat())];
  cv.resize(photo, small, new cv.Size(0, 0), 1 / scale, 1 / scale, cv.INTER_AREA);
  cv.normalize(small, small, 0, 255, cv.NORM_MINMAX);
  cv.GaussianBlur(small, small, new cv.Size(5, 5), 0);

  // A strong edge ignores the table's grain, and a faint one finds a card on a pale table.
  for (const strength of [120, 60, 25]) {
    cv.Canny(small, edges, strength / 2.5, strength);
    cv.dilate(edges, edges, own(cv.Mat.ones(3, 3, cv.CV_8U)));
    const [largest] = outlinesIn(bench, edges).sort((one, other) => areaOf(other) - areaOf(one));
    if (largest) return largest.map(({ x, y }) => ({ x: x * scale, y: y * scale })) as Corners;
  }
  return undefined;
}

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
