import { expect, test } from '../support/test';
import type { Page, Route } from '@playwright/test';
import { PHONE } from '../support/chromium';
import { button, heading, link, LIST, logIn, NEW_DOCUMENT, sidebar } from '../support/screens';
import { reachMarkStep } from '../support/signer';

const refuse = (route: Route) => route.abort('connectionrefused');
const neverAnswer = () => {};

const MANIFEST = /mfe-signature\/\w+\/mf-manifest\.json/;
const ENTRY = /mfe-signature\/\w+\/remote-entry\.js/;
const SCRIPTS = /mfe-signature\/\w+\/.+\.js/;

/** Fails to open a screen, uses the rest of the shell, and then retries with the remote back. */
async function expectRecovery(page: Page, openScreen, url: RegExp, fail, title: string) {
  let isDown = true;
  let reloads = 0;
  page.on('load', () => (reloads += 1));
  await page.route(url, (route) => (isDown ? fail(route) : route.continue()));

  await openScreen();
  await expect(heading(page, '¡Ups! Algo salió mal')).toBeVisible();
  await link(sidebar(page), 'Configuración').click();
  await expect(heading(page, 'Datos de la empresa')).toBeVisible();
  await page.goBack();
  await expect(heading(page, '¡Ups! Algo salió mal')).toBeVisible();

  isDown = false;
  await button(page, 'Recargar').click();
  await expect(heading(page, title)).toBeVisible();
  expect(reloads).toBe(0);
}

for (const [trouble, url, fail] of [
  ['manifest is unreachable', MANIFEST, refuse],
  ['entry is unreachable', ENTRY, refuse],
  ['manifest never answers', MANIFEST, neverAnswer],
] as const) {
  test(`the shell outlives a remote whose ${trouble}`, async ({ admin, watch }) => {
    watch.expectError(/mfe-signature/);
    const openList = () => link(sidebar(admin), 'Firma Avanzada').click();
    await expectRecovery(admin, openList, url, fail, 'Firma Avanzada');
  });
}

test('the shell outlives a remote whose lazy chunk is unreachable', async ({ admin, watch }) => {
  watch.expectError(/mfe-signature/);
  await link(sidebar(admin), 'Firma Avanzada').click();
  await expect(heading(admin, 'Firma Avanzada')).toBeVisible();
  const openEditor = () => link(admin, 'Nuevo documento').first().click();
  await expectRecovery(admin, openEditor, SCRIPTS, refuse, 'Nuevo documento');
});

function stylesOfShell(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body, h1, header, header *, nav a')].map((element) => {
      const { font, color, margin, padding, boxSizing, border } = getComputedStyle(element);
      return [element.tagName, font, color, margin, padding, boxSizing, border].join(' | ');
    }),
  );
}

test('links and Back keep the address and the view in step', async ({ page, company }) => {
  // Every copy of React's renderer announces itself to this hook.
  await page.addInitScript(() => {
    const renderers = [];
    const hook = { supportsFiber: true, inject: (renderer) => renderers.push(renderer) };
    Object.assign(window, { renderers, __REACT_DEVTOOLS_GLOBAL_HOOK__: hook });
  });
  async function expectAt(url: string, title: string) {
    await expect(page).toHaveURL(url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText([title]);
  }
  await page.goto('/');
  await logIn(page, company);
  await expectAt('/dashboard', 'Dashboard');
  await page.mouse.move(900, 800);
  const styles = await stylesOfShell(page);

  await link(sidebar(page), 'Firma Avanzada').click();
  await expectAt(LIST, 'Firma Avanzada');
  await link(page, 'Nuevo documento').first().click();
  await expectAt(NEW_DOCUMENT, 'Nuevo documento');
  await link(sidebar(page), 'Configuración').click();
  await expectAt('/company2', 'Configuración');
  await page.goBack();
  await expectAt(NEW_DOCUMENT, 'Nuevo documento');
  await link(sidebar(page), 'Firma Avanzada').click();
  await expectAt(LIST, 'Firma Avanzada');
  await page.goBack();
  await expectAt(NEW_DOCUMENT, 'Nuevo documento');
  await page.goBack();
  await expectAt(LIST, 'Firma Avanzada');
  await page.goBack();
  await expectAt('/dashboard', 'Dashboard');

  await page.mouse.move(900, 800);
  await expect.poll(() => stylesOfShell(page)).toEqual(styles);
  expect(await page.evaluate('renderers.length')).toBe(1);
});

test("the signer's page loads nothing of the shell", async ({ app, company, open }) => {
  const { signers } = await app.send(company);
  const phone = await open(PHONE);
  const owners = new Set();
  phone.context().on('request', (request) => {
    const [, owner] = /\/remotes\/([\w-]+)\//.exec(request.url()) ?? [];
    if (owner) owners.add(owner);
  });
  await reachMarkStep(phone, app, signers[0]);
  expect([...owners]).toEqual(['mfe-signature']);
});
