import { expect, needsTools, test } from '../support/test';
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { makeMark } from '../../server/src/evidence/test/make-mark';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import { replaceText } from '../../server/src/evidence/test/tamper';
import { pdfsig } from '../../server/src/evidence/test/tools';
import { PASSWORD } from '../../server/test/support/client';
import { runProgram } from '../../server/test/support/program';
import { PHONE } from '../support/chromium';
import { areaOnFirstPage, drag, expectInkOnlyIn } from '../support/places';
import {
  auditTrail,
  button,
  chooseFile,
  download,
  expectPainted,
  heading,
  link,
  pdfPage,
  sidebar,
  signerRow,
  tab,
  verdict,
  VERIFY,
} from '../support/screens';
import { confirmSignature, drawWithFinger, reachMarkStep } from '../support/signer';

const OWNER = 'marta@example.com';
const ANA = { name: 'Ana Muñoz', email: 'ana.contrato@example.com' };
const LUIS = { name: 'Luis Peña', email: 'luis@example.com' };
const ORIGINAL = makePdf({ pages: [{ rotate: 90 }, {}] });

const named = ({ name, email }) => `${name} (${email})`;

async function registerCompany(page: Page) {
  await page.goto('/');
  await link(page, 'Regístrate').click();
  await page.getByLabel('Nombre', { exact: true }).fill('Marta');
  await page.getByLabel('Apellidos').fill('Ríos');
  await page.getByLabel('Correo electrónico').fill(OWNER);
  await page.getByLabel('Contraseña', { exact: true }).fill(PASSWORD);
  await button(page, 'Crear cuenta').click();
  await page.getByLabel('Nombre de la empresa').fill('Financiera del Sol');
  await button(page, 'Crear empresa').click();
}

/** Answers where the editor shows the box in the end. */
async function placeBox(page: Page, { name }, position: { x: number; y: number }) {
  await page.getByRole('radio', { name }).check();
  await button(page, 'Agregar Firma').dragTo(pdfPage(page, 1), {
    targetPosition: position,
    force: true,
    steps: 5,
  });
  const body = button(page, `Firma de ${name}, página 1`);
  const box = page.locator('.pdf-item').filter({ has: body });
  const placed = await areaOnFirstPage(page, box);

  await drag(page, body, { x: 30, y: 60 });
  await expect.poll(async () => (await areaOnFirstPage(page, box)).top).toBeGreaterThan(placed.top);
  const moved = await areaOnFirstPage(page, box);

  await drag(page, box.locator('[data-corner=se]'), { x: 40, y: 15 });
  await expect
    .poll(async () => (await areaOnFirstPage(page, box)).right)
    .toBeGreaterThan(moved.right);
  return areaOnFirstPage(page, box);
}

async function prepareDocument(page: Page) {
  await link(sidebar(page), 'Firma Avanzada').click();
  await link(page, 'Nuevo documento').first().click();
  await chooseFile(page, ORIGINAL);
  await page.getByLabel('Nombre del documento').fill('Contrato de crédito');
  await button(page, 'Agregar firmante').click();
  for (const [index, { name, email }] of [ANA, LUIS].entries()) {
    await page.getByLabel('Nombre completo').nth(index).fill(name);
    await page.getByLabel('Correo electrónico').nth(index).fill(email);
  }
  await expectPainted(page);
  return [
    await placeBox(page, ANA, { x: 130, y: 120 }),
    await placeBox(page, LUIS, { x: 420, y: 220 }),
  ];
}

async function copyInvite(page: Page, { name }) {
  const row = signerRow(page, name);
  const href = await link(row, 'Compartir por WhatsApp').getAttribute('href');
  const chat = new URL(href!);
  expect(chat.origin).toBe('https://wa.me');
  const inviteUrl = /http\S+/.exec(chat.searchParams.get('text')!)![0];

  await button(row, 'Copiar enlace').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(inviteUrl);
  return inviteUrl;
}

test('a company sends a PDF, two people sign it, and anyone verifies it', async ({
  app,
  page,
  open,
}, testInfo) => {
  test.slow();

  await test.step('register, create the company and see its keys', async () => {
    await registerCompany(page);
    await tab(page, 'Llaves').click();
    const json = { email: OWNER, password: PASSWORD };
    const { token } = await app.ok('POST', '/api/identity/user/login', { json });
    const keys = await app.ok('GET', '/api/identity/company/keys', { token });
    await expect(page.getByLabel('Llave pública', { exact: true })).toHaveValue(keys.public_key);
    await expect(page.getByLabel('Llave secreta', { exact: true })).toHaveValue(keys.secret_key);
    await app.send({ token }, { name: 'Otro convenio' });
  });

  const areas = await test.step('upload, add signers and place them', () => prepareDocument(page));

  const [ana, luis] = await test.step('send, share and resend', async () => {
    await button(page, 'Enviar a firma').click();
    await expect(page.getByText('0 de 2 firmas')).toBeVisible();
    const invited = [];
    for (const person of [ANA, LUIS]) {
      const inviteUrl = await copyInvite(page, person);
      expect((await app.mailbox.take(person.email, /te pide firmar/)).text).toContain(inviteUrl);
      invited.push({ ...person, inviteUrl });
    }
    await button(signerRow(page, LUIS.name), 'Reenviar').click();
    const again = await app.mailbox.take(LUIS.email, /te pide firmar/);
    expect(again.text).toContain(invited[1].inviteUrl);
    return invited;
  });

  let reloads = 0;
  page.on('load', () => (reloads += 1));

  const partial = await test.step('one signer uploads a signature on a desktop', async () => {
    const desktop = await open();
    await reachMarkStep(desktop, app, ana);
    await tab(desktop, 'Subir imagen').click();
    await chooseFile(desktop, await makeMark(), 'firma.png');
    await expect(desktop.getByAltText('Tu firma')).toBeVisible();
    await confirmSignature(desktop);
    await expect(page.getByText('1 de 2 firmas')).toBeVisible();
    await expect(signerRow(page, ANA.name)).toContainText('Firmado');
    await expect(signerRow(page, LUIS.name)).toContainText('Pendiente');
    return download(page, 'Descargar versión actual');
  });

  const final = await test.step('the other draws on a phone', async () => {
    const phone = await open(PHONE);
    await reachMarkStep(phone, app, luis);
    await drawWithFinger(phone);
    await confirmSignature(phone);
    await button(phone, 'Continuar').tap();
    await expect(heading(phone, 'Documento completado')).toBeVisible();
    return download(phone, 'Descargar PDF firmado');
  });

  await test.step('the company follows it, and everyone gets the same PDF', async () => {
    await expect(auditTrail(page).getByRole('listitem')).toContainText([
      'creó el documento',
      `pidió enviar de nuevo la invitación a ${LUIS.email}`,
      `${ANA.name} confirmó el código`,
      `${ANA.name} abrió el documento`,
      /Ana Muñoz firmó el documento.*Subió una imagen/,
      /Luis Peña firmó el documento.*Dibujó su firma/,
      'El documento quedó completado y sellado',
    ]);
    expect(reloads).toBe(0);
    expect((await download(page, 'Descargar PDF firmado')).equals(final)).toBe(true);
    expect((await download(page, 'Descargar original')).equals(ORIGINAL)).toBe(true);
    for (const address of [OWNER, ANA.email, LUIS.email]) {
      const { attachments } = await app.mailbox.take(address, /quedó firmado/);
      expect(attachments.map(({ content }) => content.equals(final))).toEqual([true]);
    }
  });

  await test.step('the list finds it by a signer, without accents', async () => {
    await link(sidebar(page), 'Firma Avanzada').click();
    const rows = page.locator('tbody tr');
    await expect(rows).toHaveCount(2);
    await page.getByRole('searchbox').fill('munoz');
    await expect(page).toHaveURL(/search=munoz/);
    await expect(rows).toHaveText([/Contrato de crédito.*Completado/]);
  });

  await test.step('the page and the command give the same verdicts', async () => {
    const stranger = await open();
    const changed = replaceText(final, 'hoja 1', 'hoja 9');
    for (const [pdf, headline, signers, code] of [
      [final, 'Documento firmado, completo y sin cambios', `${named(ANA)} y ${named(LUIS)}.`, 0],
      [changed, 'El documento está alterado', 'No se puede saber', 1],
      [partial, 'Es una versión parcial del documento', `${named(ANA)}.`, 1],
    ] as const) {
      await stranger.goto(VERIFY);
      await chooseFile(stranger, pdf);
      await expect(heading(stranger, headline)).toBeVisible();
      await expect(verdict(stranger)).toContainText(signers);

      const file = testInfo.outputPath('checked.pdf');
      writeFileSync(file, pdf);
      const result = await runProgram(['verify', file], { env: { RUBRICA_DATA_DIR: app.dataDir } });
      expect(result).toMatchObject({ code, stdout: expect.stringContaining(headline) });
      expect(result.stdout).toContain(signers);
    }
  });

  await test.step('Poppler shows the ink where the editor showed the boxes', async () => {
    needsTools('pdfsig', 'pdftoppm');
    expect(pdfsig(final).map(({ valid }) => valid)).toEqual([true, true]);
    await expectInkOnlyIn(areas, ORIGINAL, final);
  });
});
