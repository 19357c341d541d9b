import { clampBox, repeatBox, type Box, type PageSize } from '../../contracts';
import { frameAt, frameOf, pointOnPage, type PageLayout, type Point } from '../viewer/page-layout';

export type Size = Pick<Box, 'w' | 'h'>;

/** Which sides a resize moves: -1 is the left or the top, and 1 the right or the bottom. */
export interface Corner {
  x: -1 | 1;
  y: -1 | 1;
}

export const BOTTOM_RIGHT: Corner = { x: 1, y: 1 };

export function overlaps(one: Box, other: Box): boolean {
  const across = one.x < other.x + other.w && other.x < one.x + one.w;
  const down = one.y < other.y + other.h && other.y < one.y + one.h;
  return one.page === other.page && across && down;
}

/**
 * Puts a box on the page under a spot of the surface, held at `grip`: a point measured from the
 * box's own top left.
 */
export function dropBox(layout: PageLayout, box: Box, grip: Point, spot: Point): Box {
  const frame = frameAt(layout, spot.y);
  const { x, y } = pointOnPage(frame, spot);
  return clampBox({ ...box, x: x - grip.x, y: y - grip.y, page: frame.page }, frame.size);
}

/** A new box centred on a spot of the surface. */
export function boxAt(layout: PageLayout, spot: Point, size: Size): Box {
  const middle = { x: size.w / 2, y: size.h / 2 };
  return dropBox(layout, { ...size, x: 0, y: 0, page: 1 }, middle, spot);
}

/** Slides a new box down or up its page, so that it does not hide one that is already there. */
export function avoidBoxes(box: Box, others: Box[], page: PageSize): Box {
  const candidates = Array.from({ length: 41 }, (_, turn) => {
    const steps = turn % 2 === 1 ? (turn + 1) / 2 : -turn / 2;
    return moveBox(box, { x: 0, y: steps * (box.h + 8) }, page);
  });
  return candidates.find((free) => !others.some((other) => overlaps(free, other))) ?? box;
}

export function moveBox(box: Box, by: Point, page: PageSize): Box {
  return clampBox({ ...box, x: box.x + by.x, y: box.y + by.y }, page);
}

/** Moves one corner, no further than the edge of the page, and holds the opposite one. */
export function resizeBox(
  box: Box,
  by: Point,
  page: PageSize,
  smallest: Size,
  corner = BOTTOM_RIGHT,
): Box {
  const [right, bottom] = [box.x + box.w, box.y + box.h];
  const widest = corner.x > 0 ? page.width - box.x : right;
  const tallest = corner.y > 0 ? page.height - box.y : bottom;
  const w = Math.max(Math.min(box.w + by.x * corner.x, widest), smallest.w);
  const h = Math.max(Math.min(box.h + by.y * corner.y, tallest), smallest.h);
  const x = corner.x > 0 ? box.x : right - w;
  const y = corner.y > 0 ? box.y : bottom - h;
  return clampBox({ x, y, w, h, page: box.page }, page);
}

/** Takes a box to the same spot of another page, and stops at the first and the last. */
export function turnPage(layout: PageLayout, box: Box, by: number): Box {
  const page = Math.min(Math.max(box.page + by, 1), layout.frames.length);
  return repeatBox(box, frameOf(layout, box.page).size, frameOf(layout, page).size, page);
}
