/** A rectangle measured from the top left of a page as displayed: after rotation and crop. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
  /** Counts from 1. */
  page: number;
}

/** A page as displayed. */
export interface PageSize {
  width: number;
  height: number;
}

/** Editors round, so a box may overhang its page by this many points. */
const OVERHANG = 1;

/** Converts a box from the units of the viewport it was drawn on to those of the page. */
export function scaleBox(box: Box, from: PageSize, to: PageSize): Box {
  const across = to.width / from.width;
  const down = to.height / from.height;
  return {
    x: box.x * across,
    y: box.y * down,
    w: box.w * across,
    h: box.h * down,
    page: box.page,
  };
}

export function isInsidePage(box: Box, page: PageSize): boolean {
  return (
    box.x >= -OVERHANG &&
    box.y >= -OVERHANG &&
    box.x + box.w <= page.width + OVERHANG &&
    box.y + box.h <= page.height + OVERHANG
  );
}

/** Moves a box onto its page, and shrinks it only where it cannot fit. */
export function clampBox(box: Box, page: PageSize): Box {
  const w = Math.min(box.w, page.width);
  const h = Math.min(box.h, page.height);
  return {
    x: Math.min(Math.max(box.x, 0), page.width - w),
    y: Math.min(Math.max(box.y, 0), page.height - h),
    w,
    h,
    page: box.page,
  };
}

/** Repeats a box at the same relative spot of another page, keeping its size where it fits. */
export function repeatBox(box: Box, from: PageSize, to: PageSize, page: number): Box {
  const centerX = ((box.x + box.w / 2) / from.width) * to.width;
  const centerY = ((box.y + box.h / 2) / from.height) * to.height;
  return clampBox({ ...box, x: centerX - box.w / 2, y: centerY - box.h / 2, page }, to);
}
