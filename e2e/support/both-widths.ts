import type { Locator, Page } from '@playwright/test';
import { checkScreen } from './accessibility';
import { DESKTOP, PHONE } from './chromium';

/** `checkScreen` at a phone's width and then at a desktop's, without a second browser. */
export async function checkBothWidths(page: Page, screen: string, ready: Locator) {
  for (const { viewport } of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await checkScreen(page, `${screen} at ${viewport.width} px`, ready);
  }
}
