import './environment';
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { PASSWORD } from '../../server/test/support/client';

export const LIST = '/advanced-signature/company';
export const NEW_DOCUMENT = `${LIST}/new`;
export const VERIFY = '/advanced-signature/verify';
export const SEARCH = '/advanced-signature/search';
export const TIMESTAMP = '/timestamp';
export const detailsOf = ({ id }) => `${LIST}/details/${id}`;

type Scope = Page | Locator;

export const button = (scope: Scope, name: string) =>
  scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string) => scope.getByRole('link', { name, exact: true });
export const heading = (scope: Scope, name: string) =>
  scope.getByRole('heading', { name, exact: true });
export const sidebar = (page: Page) => page.getByRole('navigation', { name: 'Principal' });
export const tab = (page: Page, name: string) => page.getByRole('tab', { name });
export const signerRow = (page: Page, name: string) => page.getByRole('listitem', { name });
export const auditTrail = (page: Page) => page.getByRole('list', { name: 'Bitácora' });
export const verdict = (page: Page) => page.getByRole('region', { name: 'Resultado' });

export async function logIn(page: Page, { email, password = PASSWORD }) {
  await page.getByLabel('Correo electrónico').fill(email);
  await page.getByLabel('Contraseña', { exact: true }).fill(password);
  await button(page, 'Iniciar sesión').click();
}

export function chooseFile(page: Page, buffer: Buffer, name = 'contrato.pdf') {
  const mimeType = name.endsWith('.png') ? 'image/png' : 'application/pdf';
  return page.locator('input[type=file]').setInputFiles({ name, mimeType, buffer });
}

/** For a screen that takes more than one file. */
export function chooseFileIn(page: Page, label: string, buffer: Buffer, name: string) {
  const file = { name, mimeType: 'application/octet-stream', buffer };
  return page.getByLabel(label).and(page.locator('input[type=file]')).setInputFiles(file);
}

export async function downloadNamed(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export const download = async (page: Page, label: string) =>
  (await downloadNamed(page, label)).bytes;

export async function copied(page: Page, control: Locator) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await control.click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

export async function boundsOf(element: Locator) {
  await expect(element).toBeVisible();
  return (await element.boundingBox())!;
}

/** The share of a canvas's pixels that are dark. */
export function inkOn(canvas: Locator) {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    const { width, height } = element;
    if (width === 0 || height === 0) return 0;
    const { data } = element.getContext('2d')!.getImageData(0, 0, width, height);
    let dark = 0;
    for (let at = 0; at < data.length; at += 4) if (data[at] < 128 && data[at + 3] > 128) dark += 1;
    return dark / (width * height);
  });
}

export const pdfPage = (page: Page, number: number) =>
  page.getByRole('group', { name: `Página ${number} de ` });

export async function expectPainted(page: Page, number = 1) {
  await expect.poll(() => inkOn(pdfPage(page, number).locator('canvas').last())).toBeGreaterThan(0);
}

export const ONE_OFF = '/pdf-signer/new';
export const fillerOf = ({ id }) => `/pdf-signer/filler/${id}`;
export const signerGroup = (page: Page, name: string) =>
  page.getByRole('group', { name, exact: true });

export async function fillPerson(scope: Scope, { name, email = '', phone = '' }) {
  await scope.getByLabel('Nombre completo').fill(name);
  await scope.getByLabel('Correo electrónico').fill(email);
  if (!phone) return;
  await button(scope, 'Usar SMS o WhatsApp').click();
  await scope.getByLabel('Teléfono celular').fill(phone);
}

/** On the filler. `people` goes by role and `values` by label; a checkbox takes a boolean. */
export async function fillTemplate(page: Page, { people = {}, values = {} }) {
  for (const [role, person] of Object.entries(people)) {
    await fillPerson(signerGroup(page, role), person);
  }
  for (const [label, value] of Object.entries(values)) {
    const control = page.getByLabel(label, { exact: true });
    await (typeof value === 'boolean' ? control.selectOption(String(value)) : control.fill(value));
  }
}

/** Sends what the filler holds, and answers the created document as the API gave it. */
export async function sendFilled(page: Page) {
  const [response] = await Promise.all([
    page.waitForResponse(/\/advanced-signature(\/template)?$/),
    button(page, 'Enviar a firma').click(),
  ]);
  await expect(heading(page, 'Documento listo para firmarse')).toBeVisible();
  return (await response.json()).payload;
}
