import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const PHOTOS = 'video, img:is([src^="blob:"], [src^="data:"]):not([alt="Tu firma"])';

/** The corpus's faces may be in no screenshot. The pages' policy refuses Playwright's own `style`. */
async function greyOutPhotos(page: Page) {
  for (const frame of page.frames()) {
    await frame.evaluate((selector) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${selector} { filter: contrast(0) !important }`);
      document.adoptedStyleSheets.push(sheet);
    }, PHOTOS);
  }
}

/** `ready` is the last thing that the screen shows. */
export async function checkScreen(page: Page, screen: string, ready: Locator) {
  await expect(ready).toBeVisible();
  // Contrast cannot be judged in the middle of a fade.
  await expect
    .poll(() =>
      page.evaluate(
        () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
      ),
    )
    .toBe(0);

  const folder = process.env.RUBRICA_SCREENSHOTS;
  if (folder) {
    await greyOutPhotos(page);
    await page.screenshot({ path: `${folder}/${screen.replace(/\W+/g, '-')}.png`, fullPage: true });
  }

  const { violations } = await new AxeBuilder({ page })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, `axe on ${screen}`).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `width of ${screen}`).toBeLessThanOrEqual(page.viewportSize()!.width);
}
