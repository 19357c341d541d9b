import { expect, type Locator, type Page } from '@playwright/test';
import { pdftoppm } from '../../server/src/evidence/test/tools';
import type { Area } from './places';
import { boundsOf, button, expectPainted, pdfPage } from './screens';

export const inspector = (page: Page) => page.getByRole('region', { name: 'Propiedades' });
export const setting = (page: Page, label: string) =>
  inspector(page).getByLabel(label, { exact: true });
export const chooseOwner = (page: Page, name: string) => page.getByRole('radio', { name }).check();
export const boxesOf = (page: Page, name: string) =>
  page.getByRole('button', { name: `${name}, página` });

export async function goToPage(page: Page, number: number) {
  await page.getByLabel('Número de página').clear();
  await page.getByLabel('Número de página').fill(String(number));
  await page.keyboard.press('Enter');
  await expectPainted(page, number);
}

export async function centerOf(element: Locator) {
  const { x, y, width, height } = await boundsOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Leaves the mouse button down. */
export async function carry(page: Page, element: Locator, to: { x: number; y: number }) {
  const from = await centerOf(element);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
}

/** Drags from the palette to a spot, given in pixels from the top left of a page. */
export async function dropTool(page: Page, tool: string, number: number, [left, top]: number[]) {
  const sheet = await boundsOf(pdfPage(page, number));
  await carry(page, button(page, `Agregar ${tool}`), { x: sheet.x + left, y: sheet.y + top });
  await page.mouse.up();
}

export async function dragByFinger(page: Page, element: Locator, by: { x: number; y: number }) {
  const { x, y } = await centerOf(element);
  const device = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step += 1) {
    const touchPoints = [{ x: x + (by.x * step) / 6, y: y + (by.y * step) / 6 }];
    await device.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function areaOn(page: Page, number: number, element: Locator): Promise<Area> {
  const sheet = await boundsOf(pdfPage(page, number));
  const { x, y, width, height } = await boundsOf(element);
  return {
    left: (x - sheet.x) / sheet.width,
    top: (y - sheet.y) / sheet.height,
    right: (x + width - sheet.x) / sheet.width,
    bottom: (y + height - sheet.y) / sheet.height,
  };
}

/** The bounds of the new ink in each area of a page, give or take a point. There is none elsewhere. */
export async function inkIn(
  areas: Area[],
  number: number,
  original: Buffer,
  signed: Buffer,
): Promise<Area[]> {
  const [before, after] = [await pdftoppm(original, number), await pdftoppm(signed, number)];
  const { width, height } = after;
  expect([width, height]).toEqual([before.width, before.height]);

  const found = areas.map(() => ({ left: 1, top: 1, right: 0, bottom: 0 }));
  let strays = 0;
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    if (Math.abs(after.data[pixel * 3] - before.data[pixel * 3]) < 32) continue;
    const [x, y] = [((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height];
    const ink =
      found[
        areas.findIndex(
          ({ left, top, right, bottom }) =>
            x >= left - 1 / width &&
            x <= right + 1 / width &&
            y >= top - 1 / height &&
            y <= bottom + 1 / height,
        )
      ];
    if (!ink) strays += 1;
    else
      Object.assign(ink, {
        left: Math.min(ink.left, x),
        top: Math.min(ink.top, y),
        right: Math.max(ink.right, x),
        bottom: Math.max(ink.bottom, y),
      });
  }
  expect(strays, `pixels outside the boxes of page ${number}`).toBe(0);
  return found;
}
