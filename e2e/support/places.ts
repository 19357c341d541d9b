import { expect, type Locator, type Page } from '@playwright/test';
import { pdftoppm } from '../../server/src/evidence/test/tools';
import { boundsOf, pdfPage } from './screens';

/** In shares of the displayed page, so that the screen and a rendering can be compared. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** About a point and a half, for the box's border and for rounding. */
const MARGIN = 0.003;

export async function drag(page: Page, element: Locator, by: { x: number; y: number }) {
  const { x, y, width, height } = await boundsOf(element);
  const from = { x: x + width / 2, y: y + height / 2 };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + by.x, from.y + by.y, { steps: 5 });
  await page.mouse.up();
}

export async function areaOnFirstPage(page: Page, element: Locator): Promise<Area> {
  const sheet = await boundsOf(pdfPage(page, 1));
  const { x, y, width, height } = await boundsOf(element);
  return {
    left: (x - sheet.x) / sheet.width,
    top: (y - sheet.y) / sheet.height,
    right: (x + width - sheet.x) / sheet.width,
    bottom: (y + height - sheet.y) / sheet.height,
  };
}

async function changedPixels(original: Buffer, signed: Buffer) {
  const before = await pdftoppm(original);
  const { data, width, height } = await pdftoppm(signed);
  expect([width, height]).toEqual([before.width, before.height]);
  const changed = [];
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    if (Math.abs(data[pixel * 3] - before.data[pixel * 3]) < 32) continue;
    changed.push({ x: (pixel % width) / width, y: Math.floor(pixel / width) / height });
  }
  return changed;
}

const holds = ({ left, top, right, bottom }: Area, { x, y }) =>
  x >= left - MARGIN && x <= right + MARGIN && y >= top - MARGIN && y <= bottom + MARGIN;

/** Each area of the first page has ink across most of its width, and nothing else has changed. */
export async function expectInkOnlyIn(areas: Area[], original: Buffer, signed: Buffer) {
  const ink = await changedPixels(original, signed);
  expect(ink.filter((point) => !areas.some((area) => holds(area, point))).length).toBe(0);
  for (const area of areas) {
    const columns = ink.filter((point) => holds(area, point)).map(({ x }) => x);
    expect(columns.length).toBeGreaterThan(100);
    const span = Math.max(...columns) - Math.min(...columns);
    expect(span / (area.right - area.left)).toBeGreaterThan(0.5);
  }
}
