import type { Box, PageSize } from '../../contracts';
import { resizeBox, type Corner, type Size } from './box-geometry';

const AXES = ['x', 'y'] as const;
type Axis = (typeof AXES)[number];
const SAME = 1e-6;

/** A line across a page: upright for `x`, level for `y`. */
export interface Guide {
  axis: Axis;
  at: number;
}

export interface Magnets {
  page: PageSize;
  /** The other boxes of that page. */
  boxes: Box[];
  /** How far a line pulls, in points. */
  reach: number;
}

function linesOf(box: Box, axis: Axis): [number, number, number] {
  const [start, length] = axis === 'x' ? [box.x, box.w] : [box.y, box.h];
  return [start, start + length / 2, start + length];
}

function sheetOf({ width, height }: PageSize): Box {
  return { x: 0, y: 0, w: width, h: height, page: 1 };
}

function targetsOf({ page, boxes }: Magnets, axis: Axis): number[] {
  return [sheetOf(page), ...boxes].flatMap((box) => linesOf(box, axis));
}

/** The shortest shift within reach that puts one of `lines` on a target, or 0. */
function pull(
  lines: number[],
  magnets: Magnets,
  axis: Axis,
  fits?: (shift: number) => boolean,
): number {
  const shifts = targetsOf(magnets, axis)
    .flatMap((target) => lines.map((line) => target - line))
    .filter((shift) => Math.abs(shift) <= magnets.reach && (fits?.(shift) ?? true));
  return shifts.sort((one, other) => Math.abs(one) - Math.abs(other))[0] ?? 0;
}

/** Slides a box so that an edge or its centre meets another's or the page's. It stays on the page. */
export function snapMove(box: Box, magnets: Magnets): Box {
  const shift = (axis: Axis): number => {
    const lines = linesOf(box, axis);
    const [, , end] = linesOf(sheetOf(magnets.page), axis);
    return pull(
      lines,
      magnets,
      axis,
      (by) => lines[0] + by >= -SAME && lines[2] + by <= end + SAME,
    );
  };
  return { ...box, x: box.x + shift('x'), y: box.y + shift('y') };
}

/** Does the same to the two edges that a corner moves. */
export function snapResize(box: Box, corner: Corner, smallest: Size, magnets: Magnets): Box {
  const shift = (axis: Axis): number =>
    pull([linesOf(box, axis)[corner[axis] > 0 ? 2 : 0]], magnets, axis);
  return resizeBox(box, { x: shift('x'), y: shift('y') }, magnets.page, smallest, corner);
}

/** The lines that a box shares with another or with the page. */
export function guidesOf(box: Box, magnets: Magnets): Guide[] {
  return AXES.flatMap((axis) => {
    const targets = targetsOf(magnets, axis);
    return linesOf(box, axis)
      .filter((at) => targets.some((target) => Math.abs(target - at) < SAME))
      .map((at) => ({ axis, at }));
  });
}
