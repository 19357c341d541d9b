import { clampBox, repeatBox, type Box, type PageSize } from '../../contracts';
import { frameAt, frameOf, pointOnPage, type PageLayout, type Point } from '../viewer/page-layout';

/** In points. Below the smallest, a signature cannot be read. */
const DEFAULT_SIZE = { w: 160, h: 60 };
export const SMALLEST_SIZE = { w: 40, h: 20 };

function overlaps(one: Box, other: Box): boolean {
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
export function boxAt(layout: PageLayout, spot: Point): Box {
  const middle = { x: DEFAULT_SIZE.w / 2, y: DEFAULT_SIZE.h / 2 };
  return dropBox(layout, { ...DEFAULT_SIZE, x: 0, y: 0, page: 1 }, middle, spot);
}

/** Slides a new box down or up its page, so that it does not hide one that is already there. */
export function avoidBoxes(box: Box, others: Box[], page: PageSize): Box {
  const candidates = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5].map((steps) =>
    moveBox(box, { x: 0, y: steps * (box.h + 8) }, page),
  );
  return candidates.find((free) => !others.some((other) => overlaps(free, other))) ?? box;
}

export function moveBox(box: Box, by: Point, page: PageSize): Box {
  return clampBox({ ...box, x: box.x + by.x, y: box.y + by.y }, page);
}

/** Moves the bottom right corner, no further than the edge of the page. */
export function resizeBox(box: Box, by: Point, page: PageSize): Box {
  const w = Math.max(Math.min(box.w + by.x, page.width - box.x), SMALLEST_SIZE.w);
  const h = Math.max(Math.min(box.h + by.y, page.height - box.y), SMALLEST_SIZE.h);
  return clampBox({ ...box, w, h }, page);
}

/** Takes a box to the same spot of another page, and stops at the first and the last. */
export function turnPage(layout: PageLayout, box: Box, by: number): Box {
  const page = Math.min(Math.max(box.page + by, 1), layout.frames.length);
  return repeatBox(box, frameOf(layout, box.page).size, frameOf(layout, page).size, page);
}
