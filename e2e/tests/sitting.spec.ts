import { expect, needsTools } from '../support/test';
import type { Page } from '@playwright/test';
import { makeFiel } from '../../server/src/evidence/test/make-fiel';
import { pdfsig } from '../../server/src/evidence/test/tools';
import { eventsOf, newEmail, placeAt, SIGNING } from '../../server/test/support/client';
import { lineAt, newTemplate } from '../../server/test/support/templates';
import { checkScreen } from '../support/accessibility';
import { test } from '../support/fiel-test';
import { button, heading } from '../support/screens';
import {
  at,
  chooseTyped,
  confirmSignature,
  fillFields,
  finishReading,
  openDocument,
  openFiel,
  secretsIn,
  storedBy,
} from '../support/signer';

const row = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });
const acceptance = (page: Page) => page.getByLabel(/^Hago.* declaración/);
const fielWorkers = (page: Page) => page.workers().filter((each) => /fiel-worker/.test(each.url()));

async function read(page: Page, control: string) {
  await button(page, control).click();
  await finishReading(page);
  await expect(heading(page, 'Elige qué documentos firmar')).toBeVisible();
}

test('one code and one FIEL password sign 50 documents', async ({
  app,
  company,
  page,
  wiretap,
}) => {
  const [email, fiel] = [newEmail(), await makeFiel()];
  const template = await newTemplate(app, company, {
    name: 'Contrato de crédito',
    signers: [{ index: 0, signPlace: placeAt(0), kinds: ['fiel'] }],
  });
  const sent = [];
  for (let number = 1; number <= 50; number += 1) {
    const data = {
      templateId: template.id,
      name: `Contrato ${number}`,
      sendEmailToUser: false,
      signers: [{ email }],
    };
    sent.push(
      await app.ok('POST', `${SIGNING}/template`, { token: company.token, json: { data } }),
    );
  }

  await openDocument(page, app, at(wiretap.url, app, sent[0].signers[0]));
  // Its pages were on screen, though the signer never went on from them.
  await expect(button(page, 'Continuar')).toBeEnabled();
  await button(page, 'Tienes 49 documentos más por firmar').click();
  await button(page, 'Firmar varios con e.firma').click();
  await read(page, 'Leer Contrato 7');
  await page.getByLabel('Elegir todos (50)').check();
  await button(page, 'Continuar con 50').click();
  await openFiel(page, fiel);
  await button(page, 'Continuar').click();

  await expect(page.getByText('No viste aquí las páginas de 48 documentos')).toBeVisible();
  const [ofRead, ofUnseen] = await page.getByRole('blockquote').allTextContents();
  expect([ofRead, ofUnseen]).toEqual(
    [/^Leí el documento/, /sin abrirlo aquí/].map(expect.stringMatching),
  );
  await button(page, 'Firmar 50 documentos').click();
  await expect(acceptance(page)).toHaveAccessibleDescription('Marca esta casilla para firmar');
  expect(wiretap.sent().includes('sign/prepare/fiel')).toBe(false);
  await acceptance(page).check();
  await button(page, 'Firmar 50 documentos').click();
  await expect(heading(page, 'Firmaste 50 documentos')).toBeVisible({ timeout: 180_000 });
  await expect.poll(() => fielWorkers(page)).toHaveLength(0);

  const ids = new Set();
  for (const document of sent) {
    const details = await app.completed(company, document);
    const [{ data }] = eventsOf(details, 'signed');
    const wasRead = ['Contrato 1', 'Contrato 7'].includes(details.name);
    expect(data).toMatchObject({
      viewer: wasRead ? 'shown' : 'skipped',
      consent: (wasRead ? ofRead : ofUnseen).replace('nombre del documento', details.name),
      keyOpenedBy: 'signer',
    });
    ids.add(details.signers[0].signature.id);
  }
  expect(ids.size).toBe(50);
  const folios = await page.getByText(/^Folio /).allTextContents();
  expect(folios).toEqual([...ids].map((id) => `Folio ${id}`));
  expect(app.mailbox.to(email, /código/)).toHaveLength(1);
  expect(wiretap.sent().includes(fiel.cer)).toBe(true);
  expect(secretsIn(Buffer.concat([wiretap.sent(), await storedBy(page)]), fiel)).toEqual([]);

  needsTools('pdfsig');
  for (const document of [sent[0], sent[6], sent[49]]) {
    const final = await app.current(company, document);
    expect(await app.verify(final)).toMatchObject({ integrity: 'intact' });
    expect(pdfsig(final).map(({ valid }) => valid)).toEqual([true]);
  }
});

test('each document has its own result, and what was left can be finished', async ({
  app,
  company,
  phone,
  watch,
}) => {
  watch.expectError(/status of (409|500)/);
  const me = { index: 0, email: newEmail(), name: 'Ana Muñoz', signPlace: placeAt(0) };
  const send = (name, mine = {}, rest = {}) =>
    app.send(company, { name, sendEmailToUser: false, signers: [{ ...me, ...mine }], ...rest });
  const linked = await send('Ya firmado');
  const flaky = await send('Con tropiezo');
  const cancelled = await send('Cancelado');
  const shared = await send(
    'Compartido',
    {},
    { signers: [me, { index: 1, email: newEmail(), signPlace: placeAt(1) }] },
  );
  const last = await send('Último');
  const withField = await send('Con datos', {
    requiredFields: [{ key: 'puesto', place: lineAt(0) }],
  });
  await send('Con código', {}, { requireSigningCode: true });
  await send('Solo trazo', { kinds: ['graphic'] });

  // The link's own document is done, and still leads to the others.
  await openDocument(phone, app, linked.signers[0]);
  await finishReading(phone);
  await chooseTyped(phone);
  await confirmSignature(phone);
  await button(phone, 'Continuar').click();
  await expect(button(phone, 'Tienes 7 documentos más por firmar')).toBeVisible();
  await phone.reload();
  await checkScreen(phone, 'an outcome with more to sign', button(phone, 'Descargar PDF firmado'));
  await button(phone, 'Tienes 7 documentos más por firmar').click();
  await checkScreen(phone, 'the pending list', row(phone, 'Solo trazo'));

  await button(phone, 'Firmar varios con e.firma').click();
  await phone.getByLabel('Elegir todos (4)').check();
  await phone.reload();
  await checkScreen(phone, 'the selection', button(phone, 'Continuar con 4'));
  await expect(row(phone, 'Con datos')).toContainText('Tiene datos por llenar');
  await expect(row(phone, 'Con código')).toContainText('Pide un código de firma');
  await expect(row(phone, 'Solo trazo')).toContainText('No admite e.firma');
  await button(phone, 'Continuar con 4').click();
  await openFiel(phone, await makeFiel());
  await button(phone, 'Continuar').click();
  await checkScreen(phone, 'the confirmation', acceptance(phone));

  await app.ok('POST', `${SIGNING}/document/${cancelled.id}/cancel`, {
    token: company.token,
    json: { reason: 'Duplicado' },
  });
  await app.sign(shared.signers[1]);
  const failure = { status: false, code: 'internal_error', payload: 'Algo salió mal' };
  await phone.route(
    '**/sign/save/fiel',
    async (route) => {
      await button(phone, 'Detener').click();
      await route.fulfill({ status: 500, json: failure });
    },
    { times: 1 },
  );
  await acceptance(phone).check();
  await button(phone, 'Firmar 4 documentos').click();
  await expect(heading(phone, 'Firmaste 0 de 4 documentos')).toBeVisible();
  await expect(row(phone, 'Con tropiezo')).toContainText('Algo salió mal');
  await expect(row(phone, 'Último')).toContainText('Sin firmar');

  await button(phone, 'Reintentar 4 documentos').click();
  await checkScreen(phone, 'the results', heading(phone, 'Firmaste 2 de 4 documentos'));
  await expect(row(phone, 'Cancelado')).toContainText('ya no está abierto a firmas');
  await expect(row(phone, 'Compartido')).toContainText('Cambió');
  await expect(phone.getByRole('button', { name: /Reintentar|Seguir/ })).toHaveCount(0);
  await Promise.all([flaky, last].map((document) => app.completed(company, document)));
  expect(eventsOf(await app.details(company, shared), 'signed')).toHaveLength(1);

  // The FIEL is still open.
  await read(phone, 'Revisar Compartido');
  await button(phone, 'Continuar con 1').click();
  await button(phone, 'Continuar').click();
  await acceptance(phone).check();
  await button(phone, 'Firmar 1 documento').click();
  await expect(heading(phone, 'Firmaste 1 documento')).toBeVisible();
  await app.completed(company, shared);
  await phone.reload();
  await expect(heading(phone, 'Firmaste 1 documento')).toBeVisible();
  await expect(row(phone, 'Compartido')).toContainText('Folio');

  await button(phone, 'Ver los que faltan').click();
  await button(phone, 'Abrir Con datos').click();
  await finishReading(phone);
  await phone.reload();
  await fillFields(phone, { Puesto: 'Apoderada' });
  await chooseTyped(phone);
  await confirmSignature(phone);
  await button(phone, 'Continuar').click();
  await expect(button(phone, 'Tienes 2 documentos más por firmar')).toBeVisible();
  await app.completed(company, withField);
  expect(app.mailbox.to(me.email, /código/)).toHaveLength(1);
});
