import { expect, test } from '../support/test';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { checkBothWidths } from '../support/both-widths';
import {
  button,
  chooseFile,
  detailsOf,
  downloadNamed,
  fillPerson,
  heading,
  link,
  LIST,
  SEARCH,
  signerRow,
  VERIFY,
} from '../support/screens';
import { openDocument, sendTo } from '../support/signer';
import { newEmail, placeAt, SIGNING } from '../../server/test/support/client';
import { tokenIn } from '../../server/test/support/mailbox';
import { until } from '../../server/test/support/scratch';

/** With no SMS provider, the installation writes each text message to a file. */
async function proveByText(app, { inviteUrl, phone }) {
  const token = tokenIn(inviteUrl);
  await app.ok('POST', `${SIGNING}/sign/code`, { token });
  const folder = path.join(app.dataDir, 'mail');
  const find = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.txt'))
      .map((name) => readFileSync(path.join(folder, name), 'utf8'))
      .find((text) => text.includes(phone) && text.includes('es tu código'));
  const [code] = /\d{6}(?= es tu código)/.exec(await until(find, 'a code by text'))!;
  return (await app.ok('POST', `${SIGNING}/sign/code/verify`, { token, json: { code } })).token;
}

test('a rejected mail is shown, and correcting the address ends the old link', async ({
  app,
  company,
  admin: page,
  phone,
  watch,
}) => {
  watch.expectError(/40[14].*advanced-signature/);
  const [wrong, right] = [newEmail('ana.mal'), newEmail('ana')];
  app.mailbox.refuse = ({ rcpt }) => (rcpt === wrong ? 550 : undefined);
  const document = await app.send(company, {
    name: '=Crédito, "Ana"',
    numeroSolicitud: 'SOL-77',
    keepOpen: true,
    expiresInDays: 10,
    signers: [{ index: 0, name: 'Ana Muñoz', email: wrong, signPlace: placeAt(0) }],
  });
  const other = await sendTo(app, company, { name: 'Pedro' });
  await app.detailsWhen(company, document, ({ hasUndelivered }) => hasUndelivered);
  const dialog = page.getByRole('dialog');

  await test.step('the list marks it, and exports what it shows', async () => {
    await page.goto(LIST);
    const marked = page.getByRole('row').filter({ hasText: 'Mensaje sin entregar' });
    await checkBothWidths(page, 'documents', link(marked, 'Solicitud SOL-77'));
    await page.getByLabel('Buscar documentos').fill('munoz');
    await expect(page.getByText('1–1 de 1')).toBeVisible();
    const { name, bytes } = await downloadNamed(page, 'Exportar CSV');
    const [, ...lines] = bytes.toString().trim().split('\r\n');
    expect([name, lines.length]).toEqual(['documentos.csv', 1]);
    for (const cell of [document.id, `"'=Crédito, ""Ana"""`, 'SOL-77', 'En firma']) {
      expect(lines[0]).toContain(cell);
    }
    await link(marked, '=Crédito, "Ana"').click();
  });

  await test.step('its page gives the cause, and takes the correction', async () => {
    const problem = page.getByRole('alert').filter({ hasText: `no llegó a Ana Muñoz (${wrong})` });
    await expect(problem).toContainText('El servidor de correo rechazó la dirección');
    await checkBothWidths(page, 'undelivered', button(problem, 'Reenviar invitación'));
    await button(problem, 'Corregir datos').click();
    const warning = dialog.getByText('El enlace anterior dejará de funcionar');
    await dialog.getByLabel('Nombre completo').fill('Ana Muñoz Ríos');
    await expect(warning).toBeHidden();
    await dialog.getByLabel('Correo electrónico').fill(right);
    await checkBothWidths(page, 'correction', warning);
    await button(dialog, 'Guardar corrección').click();
    await expect(signerRow(page, 'Ana Muñoz Ríos')).toContainText('Invitación enviada por correo');
    await expect(problem).toBeHidden();
  });

  await test.step('only the new link opens it', async () => {
    await phone.goto(document.signers[0].inviteUrl);
    await expect(heading(phone, 'Enlace no válido')).toBeVisible();
    const [inviteUrl] = /http\S+token=[\w.-]+/.exec((await app.mailbox.take(right)).text)!;
    await phone.goto('about:blank');
    await openDocument(phone, app, { inviteUrl, email: right });
  });

  await test.step('a signer is added by phone, and everyone is reminded', async () => {
    await button(page, 'Agregar firmante').click();
    await fillPerson(dialog, { name: 'Luis Peña', phone: '55 1234 5678' });
    await dialog.getByLabel('Invitación y códigos por').selectOption('WhatsApp');
    await button(dialog, 'Invitar a firmar').click();
    const row = signerRow(page, 'Luis Peña');
    await expect(row).toContainText('Invitación por WhatsApp no enviada');
    await expect(page.getByText('No se envió ningún mensaje de WhatsApp')).toBeVisible();
    await expect(link(row, 'Compartir por WhatsApp')).toHaveAttribute('href', /me\/525512345678\?/);

    await button(page, 'Cerrar registro').click();
    await button(page, 'Sí, cerrar registro').click();
    await expect(button(page, 'Agregar firmante')).toBeHidden();
    await button(page, 'Recordar a todos').click();
    await expect(page.getByText('Lo demás va en camino')).toBeVisible();
    await app.mailbox.take(right, /te pide firmar/);
  });

  await test.step('a decline and a cancellation show their reasons', async () => {
    const token = await proveByText(app, (await app.details(company, document)).signers[1]);
    const json = { reason: 'La tasa no es la acordada' };
    await app.ok('POST', `${SIGNING}/sign/decline`, { token, json });
    const notice = page.getByRole('status').filter({ hasText: 'Luis Peña rechazó firmar' });
    await expect(notice).toContainText(json.reason);

    await page.goto(detailsOf(other));
    await button(page, 'Cancelar documento').click();
    await page.getByLabel('Motivo').fill('Se envió dos veces');
    await button(page, 'Sí, cancelar').click();
    await expect(page.getByText('«Se envió dos veces»')).toBeVisible();
  });

  await test.step('the public pages suit a signer who has only a phone', async () => {
    const texted = await sendTo(app, company, {
      name: undefined,
      email: undefined,
      phone: '3312345678',
    });
    const token = await proveByText(app, texted.signers[0]);
    await app.read(token);
    await app.save(token);
    const { currentSha256 } = await app.completed(company, texted);

    await page.goto(VERIFY);
    await chooseFile(page, await app.current(company, texted));
    await expect(page.getByText('+523312345678').first()).toBeVisible();
    await page.goto(`${VERIFY}?hash=${currentSha256}`);
    await expect(page.getByText('1. ***')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('3312345678');

    await page.goto(SEARCH);
    await page.getByLabel('Correo electrónico').fill('33 1234 5678');
    await button(page, 'Enviar código').click();
    await expect(page.getByText('Aquí se busca por correo, no por teléfono')).toBeVisible();
  });
});
