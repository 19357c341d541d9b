import './environment';
import { expect, type FrameLocator, type Page } from '@playwright/test';
import type { Installation } from './installation';
import { button, heading } from './screens';
import { SERVICES } from '../../server/test/support/kyc';

type Widget = Page | FrameLocator;

/** The first photo also loads the models, on a machine that may be busy. */
export const READING = { timeout: 120_000 };

export const framedWidget = (page: Page) =>
  page.frameLocator('[title="Verificación de identidad"]');

export const reportOf = (app: Installation, { token }, { id }) =>
  app.ok('GET', `${SERVICES}/report?report=${id}`, { token });

export async function giveConsent(widget: Widget) {
  await widget.getByRole('checkbox').check();
  await button(widget, 'Aceptar y comenzar').click();
}

export async function typeCode(widget: Widget, code: string) {
  await widget.getByLabel('Código de verificación').fill(code);
  await button(widget, 'Verificar código').click();
}

export const chooseCard = (widget: Widget) =>
  widget.getByRole('button', { name: 'Credencial para votar' }).click();

export async function upload(widget: Widget, buffer: Buffer, name = 'foto.jpg') {
  const file = { name, mimeType: 'application/octet-stream', buffer };
  await widget.locator('input[type=file]').setInputFiles(file);
}

export const acceptPhoto = (widget: Widget) => button(widget, 'Usar esta foto').click(READING);

export async function photographCard(widget: Widget) {
  await chooseCard(widget);
  await button(widget, 'Usar la cámara').click();
  for (const side of ['Frente de tu INE', 'Reverso de tu INE']) {
    await expect(heading(widget, side)).toBeVisible();
    await button(widget, 'Tomar foto').click();
    await acceptPhoto(widget);
  }
}

/** The camera follows the prompts by itself. */
export async function turnHead(widget: Widget) {
  await button(widget, 'Abrir la cámara').click();
  await expect(widget.getByLabel('Vista de la cámara')).toBeVisible();
  await expect(widget.getByLabel('Vista de la cámara')).toBeHidden(READING);
  await expect(heading(widget, 'Enviando tu selfie')).toBeHidden(READING);
}

export const expectEnded = (widget: Widget) =>
  expect(heading(widget, 'Recibimos tu información')).toBeVisible(READING);
