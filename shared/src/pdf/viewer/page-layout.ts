import type { Box, PageSize } from '../../contracts';

export interface Point {
  x: number;
  y: number;
}

/** In CSS pixels, from the top left of the surface that holds every page. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface PageFrame extends Rect {
  page: number;
  size: PageSize;
  /** Pixels for each point. */
  scale: number;
}

export interface PageLayout {
  frames: PageFrame[];
  width: number;
  height: number;
}

const GAP = 12;
const READING_SCALE = 1.4;
const SMALLEST_PAGE_WIDTH = 240;
/** Phones refuse canvases over 16 megapixels, and several pages are alive at once. */
export const MAX_CANVAS_PIXELS = 5_000_000;
export const MAX_CANVAS_SIDE = 8192;

/** Each page fits the width by itself, so one landscape annex does not shrink the contract. */
function fitScale(size: PageSize, room: number): number {
  const comfortable = Math.max(READING_SCALE, SMALLEST_PAGE_WIDTH / size.width);
  return Math.min(room / size.width, comfortable);
}

/** Stacks the pages in one centred column. At a zoom of 1 none is wider than the viewport. */
export function layoutPages(pages: PageSize[], viewportWidth: number, zoom: number): PageLayout {
  const room = Math.max(viewportWidth - 2 * GAP, 1);
  const sized = pages.map((size) => {
    const width = Math.max(Math.floor(size.width * fitScale(size, room) * zoom), 1);
    const scale = width / size.width;
    return { size, scale, width, height: size.height * scale };
  });
  const width = Math.max(viewportWidth, ...sized.map((page) => page.width + 2 * GAP));

  let top = GAP;
  const frames = sized.map((page, index) => {
    const frame = { ...page, page: index + 1, top, left: Math.floor((width - page.width) / 2) };
    top += Math.ceil(page.height) + GAP;
    return frame;
  });
  return { frames, width, height: top };
}

export function frameOf(layout: PageLayout, page: number): PageFrame {
  const frame = layout.frames[page - 1];
  if (!frame) throw new RangeError(`The document has no page ${page}`);
  return frame;
}

/** The page at a height of the surface, or the nearest one. */
export function frameAt(layout: PageLayout, y: number): PageFrame {
  const found = layout.frames.find((frame) => y < frame.top + frame.height + GAP / 2);
  return found ?? frameOf(layout, layout.frames.length);
}

/** The pages in view, and those within half a screen of it. */
export function nearbyFrames(layout: PageLayout, top: number, height: number): PageFrame[] {
  const first = frameAt(layout, top - height / 2).page;
  const last = frameAt(layout, top + height * 1.5).page;
  return layout.frames.slice(first - 1, last);
}

/** The reading line slides down the viewport, so that short first and last pages get their turn. */
export function currentFrame(layout: PageLayout, top: number, height: number): PageFrame {
  const fromEnd = layout.height - height - top;
  if (top < height / 3 && top <= Math.max(fromEnd, 0)) return frameAt(layout, 2 * top);
  if (fromEnd < height / 3) return frameAt(layout, layout.height - 3 * fromEnd);
  return frameAt(layout, top + height / 3);
}

export function rectOf(layout: PageLayout, box: Box): Rect {
  const { left, top, scale } = frameOf(layout, box.page);
  return {
    left: left + box.x * scale,
    top: top + box.y * scale,
    width: box.w * scale,
    height: box.h * scale,
  };
}

/** A spot of the surface, in points from the top left of a page. */
export function pointOnPage(frame: PageFrame, spot: Point): Point {
  return { x: (spot.x - frame.left) / frame.scale, y: (spot.y - frame.top) / frame.scale };
}

/** Where a spot of one layout is in another, to keep the reader's place across a zoom. */
export function carrySpot(spot: Point, from: PageLayout, to: PageLayout): Point {
  const before = frameAt(from, spot.y);
  const after = frameOf(to, before.page);
  const { x, y } = pointOnPage(before, spot);
  return { x: after.left + x * after.scale, y: after.top + y * after.scale };
}

/** As sharp as the screen, until the canvas would be too big. */
export function canvasPixelRatio({ width, height }: PageSize, screenRatio: number): number {
  return Math.min(
    screenRatio,
    Math.sqrt(MAX_CANVAS_PIXELS / (width * height)),
    MAX_CANVAS_SIDE / Math.max(width, height),
  );
}
