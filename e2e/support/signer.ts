import { expect, type Page } from '@playwright/test';
import type { Installation } from './installation';
import { boundsOf, button, expectPainted, heading, tab } from './screens';
import { codeIn } from '../../server/test/support/mailbox';

export const pad = (page: Page) => page.getByRole('img', { name: 'Recuadro para dibujar' });

export async function typeMailedCode(page: Page, app: Installation, { email }) {
  const code = codeIn(await app.mailbox.take(email, /código/));
  await page.getByLabel('Código de verificación').fill(code);
  await button(page, 'Verificar código').click();
  await expect(heading(page, 'Lee el documento')).toBeVisible();
}

export async function openDocument(page: Page, app: Installation, signer) {
  await page.goto(signer.inviteUrl);
  await button(page, 'Enviar código').click();
  await typeMailedCode(page, app, signer);
}

export async function reachMarkStep(page: Page, app: Installation, signer) {
  await openDocument(page, app, signer);
  await expectPainted(page);
  await button(page, 'Continuar').click();
  await expect(heading(page, 'Crea tu firma')).toBeVisible();
}

/** One finger's stroke, as real touch input: the page would scroll if it did not claim it. */
export async function drawWithFinger(page: Page) {
  await pad(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await boundsOf(pad(page));
  const device = await page.context().newCDPSession(page);
  for (let step = 0; step < 24; step += 1) {
    const point = {
      x: x + width * (0.15 + step * 0.03),
      y: y + height * (0.5 + Math.sin(step) * 0.2),
    };
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await device.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(button(page, 'Deshacer')).toBeEnabled();
}

export const chooseTyped = (page: Page) => tab(page, 'Escribir').click();

export const expectSigned = (page: Page) =>
  expect(page.getByText('Firma generada exitosamente')).toBeVisible();

export async function confirmSignature(page: Page) {
  await button(page, 'Firmar documento').click();
  await button(page, 'Firmar').click();
  await expectSigned(page);
}
