import type { Box } from '@rubrica/shared/contracts';
import { pdftoppm, type Rendering } from './tools';

type Area = Omit<Box, 'page'>;

const isInside = (area: Area, x: number, y: number, slack: number) =>
  x >= area.x - slack &&
  x <= area.x + area.w + slack &&
  y >= area.y - slack &&
  y <= area.y + area.h + slack;

function* changedPixels(before: Rendering, after: Rendering) {
  for (let at = 0; at < after.data.length; at += 3) {
    const { data } = after;
    const isSame =
      data[at] === before.data[at] &&
      data[at + 1] === before.data[at + 1] &&
      data[at + 2] === before.data[at + 2];
    if (isSame) continue;
    const color = [...data.subarray(at, at + 3)];
    yield { x: ((at / 3) % after.width) + 0.5, y: Math.floor(at / 3 / after.width) + 0.5, color };
  }
}

type Pixel = { x: number; y: number; color: number[] };

function patchOf(pixels: Pixel[], channel: number) {
  const patch = pixels.filter(({ color }) =>
    color.every((level, index) => (index === channel ? level > 200 : level < 80)),
  );
  expect(patch.length).toBeGreaterThan(0);
  const mean = (axis: 'x' | 'y') => patch.reduce((sum, p) => sum + p[axis], 0) / patch.length;
  return { x: mean('x'), y: mean('y') };
}

/**
 * Renders a page before and after it was signed with the compass mark. Each box must hold the mark,
 * upright, centred and undistorted, and no pixel may differ outside the boxes and `redrawn`.
 */
export async function expectMarks(
  [original, signed]: [Uint8Array, Uint8Array],
  page: number,
  boxes: Area[],
  { dpi = 72, unit = 1, redrawn = [] as Area[] } = {},
) {
  const before = await pdftoppm(original, page, dpi);
  const after = await pdftoppm(signed, page, dpi);
  expect([after.width, after.height]).toEqual([before.width, before.height]);
  // poppler ignores UserUnit.
  const scale = dpi / 72 / unit;
  const toPixels = ({ x, y, w, h }: Area) => ({
    x: x * scale,
    y: y * scale,
    w: w * scale,
    h: h * scale,
  });
  const changed = [...changedPixels(before, after)];
  const allowed = [...boxes, ...redrawn].map(toPixels);
  const outside = changed.filter(({ x, y }) => !allowed.some((area) => isInside(area, x, y, 1.5)));
  expect(outside.slice(0, 3)).toEqual([]);

  for (const box of boxes.map(toPixels)) {
    const inBox = changed.filter(({ x, y }) => isInside(box, x, y, 0));
    const [red, green, blue] = [patchOf(inBox, 0), patchOf(inBox, 1), patchOf(inBox, 2)];
    expect(Math.abs(red.y - green.y)).toBeLessThan(1);
    expect(Math.abs(blue.x - (box.x + box.w / 2))).toBeLessThan(1.5);
    // The mark is 400 by 160, and these are half of its width and of its height.
    const [across, down] = [green.x - red.x, blue.y - red.y];
    expect(down).toBeGreaterThan(0);
    expect(Math.abs(across / 2.5 - down)).toBeLessThan(1.5);
    expect(Math.max((2 * across) / box.w, (2 * down) / box.h)).toBeGreaterThan(0.6);
  }
}
