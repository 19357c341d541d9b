import { expect, test } from '../support/test';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import { DESKTOP, PHONE } from '../support/chromium';
import {
  auditTrail,
  button,
  chooseFile,
  detailsOf,
  expectPainted,
  heading,
  link,
  LIST,
  logIn,
  NEW_DOCUMENT,
  tab,
  verdict,
  VERIFY,
} from '../support/screens';
import { chooseTyped, expectSigned, pad, typeMailedCode } from '../support/signer';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const LONG_NAME = 'Contrato de crédito simple con garantía prendaria y obligado solidario';

/** `ready` is the last thing that the screen shows. */
async function check(page: Page, screen: string, ready: Locator) {
  await expect(ready).toBeVisible();
  // Contrast cannot be judged in the middle of a fade.
  await expect
    .poll(() =>
      page.evaluate(
        () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
      ),
    )
    .toBe(0);

  const { violations } = await new AxeBuilder({ page })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, `axe on ${screen}`).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `width of ${screen}`).toBeLessThanOrEqual(page.viewportSize()!.width);
}

for (const device of [DESKTOP, PHONE]) {
  test.describe(`at ${device.viewport.width} px`, () => {
    test('the account screens are accessible and fit', async ({ app, open }) => {
      const page = await open(device);
      await page.goto('/register');
      await check(page, 'register', button(page, 'Crear cuenta'));
      await page.goto('/forgot-password');
      await check(page, 'recovery', button(page, 'Solicitar enlace'));
      await page.goto('/');
      await check(page, 'login', button(page, 'Iniciar sesión'));
      await logIn(page, await app.register());
      await check(page, 'new company', button(page, 'Crear empresa'));
    });

    test("the company's screens are accessible and fit", async ({ app, company, open }) => {
      const sent = await app.send(company, { name: LONG_NAME, signers: 2 });
      await app.sign(sent.signers[0]);
      const page = await open(device);
      await page.goto('/');
      await logIn(page, company);
      await check(page, 'dashboard', link(page, LONG_NAME));
      await page.goto('/company2');
      await check(page, 'profile', button(page, 'Guardar cambios'));
      await tab(page, 'Llaves').click();
      await check(page, 'keys', button(page, 'Copiar llave secreta'));
      await page.goto('/company');
      await check(page, 'company', heading(page, 'Tu cuenta'));
      await page.goto(LIST);
      await check(page, 'list', link(page, LONG_NAME));
      await page.goto(detailsOf(sent));
      await check(page, 'details', auditTrail(page));
      await page.goto(VERIFY);
      await chooseFile(page, await app.current(company, sent));
      await check(page, 'verdict', verdict(page));
      await page.goto(NEW_DOCUMENT);
      await check(page, 'upload', page.getByText('Arrastra tu PDF'));
      await chooseFile(page, makePdf());
      await expectPainted(page);
      await button(page, 'Agregar recuadro').click();
      await check(page, 'editor', button(page, 'Quitar recuadro'));
    });

    test("the signer's screens are accessible and fit", async ({ app, company, open }) => {
      const [signer] = (await app.send(company, { name: LONG_NAME })).signers;
      const page = await open(device);
      await page.goto(signer.inviteUrl);
      await check(page, 'welcome', button(page, 'Enviar código'));
      await button(page, 'Enviar código').click();
      await check(page, 'code', button(page, 'Verificar código'));
      await typeMailedCode(page, app, signer);
      await expectPainted(page);
      await check(page, 'reading', button(page, 'Continuar'));
      await button(page, 'Continuar').click();
      await check(page, 'drawing', pad(page));
      await chooseTyped(page);
      await button(page, 'Firmar documento').click();
      await check(page, 'confirmation', button(page, 'Firmar'));
      await button(page, 'Firmar').click();
      await expectSigned(page);
      await button(page, 'Continuar').click();
      await check(page, 'outcome', heading(page, 'Documento completado'));
    });
  });
}
