import { PHONE } from '../support/chromium';
import { expect, needsTools, test as base } from '../support/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import { pdftotext } from '../../server/src/evidence/test/tools';
import { eventsOf, newEmail, placeAt, SIGNING } from '../../server/test/support/client';
import { codeIn } from '../../server/test/support/mailbox';
import { lineAt } from '../../server/test/support/templates';
import { startTwilio } from '../../server/test/support/twilio';
import { checkScreen } from '../support/accessibility';
import { ROOT, startInstallation, type Installation } from '../support/installation';
import { button, heading, link, pdfPage } from '../support/screens';
import {
  drawWithFinger,
  expectSigned,
  fillFields,
  finishReading,
  openDocument,
  reachSigning,
  sendTo,
  typeMailedCode,
} from '../support/signer';

const test = base.extend<
  { shop: string },
  { twilio: Awaited<ReturnType<typeof startTwilio>>; textingApp: Installation }
>({
  twilio: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const twilio = await startTwilio();
      await use(twilio);
      await twilio.close();
    },
    { scope: 'worker' },
  ],
  textingApp: [
    async ({ twilio }, use) => {
      const app = await startInstallation(ROOT, twilio.env);
      await use(app);
      await app.close();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  app: ({ textingApp }, use) => use(textingApp),
  /** A page of the company's own site. */
  shop: async ({ watch }, use) => {
    const server = createServer((_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Gracias</h1>'),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/listo?pedido=7`;
    watch.allowOrigin(url);
    await use(url);
    server.closeAllConnections();
    await once(server.close(), 'close');
  },
});

const PHONE_NUMBER = '+525512340099';
const onPage2 = (row) => ({ ...lineAt(row), page: 2 });
const input = (page: Page, name: string) => page.getByRole('textbox', { name });
const printed = (page: Page, text: string) =>
  page.getByRole('region', { name: 'Tus datos en el documento' }).getByText(text);

// Out of reading order, and with one key in two places.
const FIELDS = [
  { key: 'acepto', label: 'Acepto el aviso', type: 'checkbox', place: { ...onPage2(9), w: 20 } },
  { key: 'nombre', type: 'name', place: onPage2(0) },
  { key: 'nacimiento', type: 'date', place: onPage2(1) },
  { key: 'curp', type: 'curp', place: { ...lineAt(0), x: 360, w: 180 } },
  { key: 'nombre', type: 'name', place: lineAt(0) },
  { key: 'domicilio', type: 'address', place: lineAt(1) },
  { key: 'elector', type: 'elector_key', place: lineAt(2) },
  { key: 'pasaporte', type: 'document_number', place: lineAt(3) },
  { key: 'correo', type: 'email', place: lineAt(4) },
  { key: 'puesto', type: 'text', place: lineAt(5) },
];

test('a signer with only a phone fills, confirms a code, signs and returns to the company', async ({
  app,
  company,
  phone,
  twilio,
  shop,
  watch,
}) => {
  watch.expectError(/status of 400/);
  const textedCode = async (verb) =>
    codeIn({ text: (await twilio.take(PHONE_NUMBER, new RegExp(`para ${verb} el`))).Body });
  const signer = { index: 0, phone: PHONE_NUMBER, signPlace: placeAt(0), redirectUrl: shop };
  const sent = await app.send(company, {
    pdf: makePdf({ pages: 2 }),
    requireSigningCode: true,
    signers: [{ ...signer, requiredFields: FIELDS }],
  });

  const [shortLink] = /http\S+/.exec((await twilio.take(PHONE_NUMBER)).Body)!;
  expect(shortLink).toContain('/f/');
  await phone.goto(shortLink);
  await expect(phone.getByText(`por SMS al ${PHONE_NUMBER}`)).toBeVisible();
  await button(phone, 'Enviar código').click();
  await checkScreen(phone, 'the texted code', phone.getByText('Búscalo en los SMS del'));
  await expect(phone.getByRole('main')).not.toContainText('correo');
  await phone.getByLabel('Código de verificación').fill(await textedCode('abrir'));
  await button(phone, 'Verificar código').click();
  await finishReading(phone);

  await input(phone, 'Nombre completo').fill('Raúl Ortis');
  await expect(printed(phone, 'Raúl Ortis').last()).toBeInViewport();
  await checkScreen(phone, 'a field', phone.getByText('Dato 1 de 9'));
  await phone.keyboard.press('Enter');
  await expect(input(phone, 'CURP')).toBeFocused();
  await input(phone, 'CURP').fill('CANF770131HBCSBR08');
  await button(phone, 'Siguiente').click();
  await expect(input(phone, 'CURP')).toHaveAccessibleDescription(/La CURP no es válida/);
  await input(phone, 'CURP').fill('hegg 560427 mvzrrl04');
  await expect(printed(phone, 'HEGG560427MVZRRL04')).toBeInViewport();
  await button(phone, 'Atrás').click();
  await input(phone, 'Nombre completo').fill('Raúl Ortiz');
  await button(phone, 'Siguiente').click();
  await expect(input(phone, 'CURP')).toBeFocused();
  await button(phone, 'Siguiente').click();

  await input(phone, 'Domicilio').fill('Avenida de los Insurgentes Sur 1602, '.repeat(12));
  await phone.reload();
  await checkScreen(phone, 'a text that is too long', phone.getByText('muy pequeño para leerse'));
  const answers = {
    Domicilio: 'Insurgentes Sur 1602',
    'Clave de elector': 'GMVLMR80070501M100',
    'Número de documento': 'g-1234567',
    'Correo electrónico': 'Raul@Example.com',
    Puesto: 'Gerente',
    Nacimiento: '1990-03-01',
    'Acepto el aviso': true,
  } as const;
  expect(await fillFields(phone, answers)).toEqual(Object.keys(answers));
  await button(phone, 'Atrás').click();
  await button(phone, 'Atrás').click();
  await expect(printed(phone, '01/03/1990')).toBeInViewport();
  await fillFields(phone, { Nacimiento: '1990-03-02', 'Acepto el aviso': true });

  await drawWithFinger(phone);
  await button(phone, 'Firmar documento').click();
  await button(phone, 'Firmar').click();
  await checkScreen(
    phone,
    'the signing code',
    phone.getByRole('button', { name: /Reenviar código en/ }),
  );
  const code = await textedCode('firmar');
  // The phone dropped the page while its owner was in the messages app.
  await phone.reload();
  await expect(phone.getByText('Ya pediste tu código de firma')).toBeVisible();
  await button(phone, 'Firmar documento').click();
  await button(phone, 'Firmar').click();
  await input(phone, 'Código de firma').fill(code === '000000' ? '000001' : '000000');
  await button(phone, 'Verificar y firmar').click();
  await expect(input(phone, 'Código de firma')).toHaveAccessibleDescription(/no es correcto/);
  await input(phone, 'Código de firma').fill(code);
  await button(phone, 'Verificar y firmar').click();
  await expectSigned(phone);

  await phone.clock.install();
  await button(phone, 'Continuar').click();
  await expect(phone.getByRole('timer')).toBeVisible();
  await expect(async () => {
    await phone.clock.runFor(1000);
    expect(phone.url()).toBe(shop);
  }).toPass({ intervals: [20] });

  const details = await app.completed(company, sent);
  await phone.goto(shortLink);
  await expect(heading(phone, 'Documento completado')).toBeVisible();
  await phone.clock.runFor(20_000);
  await expect(link(phone, 'Volver a Financiera Norte')).toBeHidden();
  expect(eventsOf(details, 'signing_code_requested')).toHaveLength(1);

  needsTools('pdftotext');
  const text = pdftotext(await app.current(company, sent));
  for (const value of [
    'Raúl Ortiz',
    'HEGG560427MVZRRL04',
    'G1234567',
    'raul@example.com',
    '02/03/1990',
  ]) {
    expect(text).toContain(value);
  }
});

test('declining offers the way back too, and the countdown can be stopped', async ({
  app,
  company,
  phone,
  shop,
}) => {
  const sent = await sendTo(app, company, { redirectUrl: shop });
  await openDocument(phone, app, sent.signers[0]);
  await button(phone, 'Rechazar').click();
  await phone.getByLabel('Motivo').fill('El monto no es el acordado');
  await phone.clock.install();
  await button(phone, 'Sí, rechazar').click();
  await button(phone, 'Quedarme aquí').click();
  await phone.clock.runFor(20_000);
  await expect(phone.getByRole('timer')).toBeHidden();
  await expect(link(phone, 'Volver a Financiera Norte')).toBeFocused();
  await checkScreen(phone, 'the way back', heading(phone, 'Rechazaste este documento'));
  await link(phone, 'Volver a Financiera Norte').click();
  await expect(phone).toHaveURL(shop);
});

test('a link that is corrected midway says so, and keeps nothing', async ({
  app,
  company,
  page,
  watch,
}) => {
  watch.expectError(/status of 401/);
  const sent = await sendTo(app, company, { requiredFields: [FIELDS[4]] });
  await reachSigning(page, app, sent.signers[0]);
  await input(page, 'Nombre completo').fill('Raúl Ortiz');
  await expect(printed(page, 'Raúl Ortiz')).toBeInViewport();
  await app.ok('POST', `${SIGNING}/signer/correct/${sent.id}/${sent.signers[0].id}`, {
    token: company.token,
    json: { email: newEmail() },
  });
  await button(page, 'Continuar').click();
  await expect(heading(page, 'Este enlace dejó de funcionar')).toBeVisible();
  await expect.poll(() => page.evaluate(() => Object.keys(sessionStorage))).toEqual([]);
});

test('a slow file shows its step while it arrives, and a field after pages of other sizes is found', async ({
  app,
  company,
  open,
}) => {
  const pages = [...Array(5).fill({}), ...Array(6).fill({ height: 2400 }), { width: 1400 }];
  const requiredFields = [
    { key: 'apodo', label: 'Apodo', type: 'text', place: { ...lineAt(0), x: 1000, page: 12 } },
  ];
  const { signers } = await app.send(company, {
    pdf: makePdf({ pages, padding: 8_000_000 }),
    signers: [{ index: 0, email: newEmail(), signPlace: placeAt(0), requiredFields }],
  });
  const page = await open(PHONE);
  const device = await page.context().newCDPSession(page);
  const limitTo = (downloadThroughput: number) =>
    device.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput,
      uploadThroughput: -1,
    });
  await page.goto(signers[0].inviteUrl);
  await button(page, 'Enviar código').click();
  await limitTo(100_000);
  await typeMailedCode(page, app, signers[0]);

  await expect(button(page, 'Descargar')).toBeDisabled();
  await expect(button(page, 'Continuar')).toBeDisabled();
  await checkScreen(
    page,
    'arriving',
    page.getByRole('progressbar', { name: 'Avance de la descarga' }),
  );

  await limitTo(-1);
  await finishReading(page);
  const box = page.getByRole('img', { name: 'Apodo: vacío, página 12' });
  // Only measuring every page makes the last one lie on its side.
  await expect
    .poll(async () => {
      const bounds = await pdfPage(page, 12).boundingBox();
      return bounds ? bounds.width / bounds.height : 0;
    })
    .toBeCloseTo(1400 / 792, 1);
  await expect(box).toBeInViewport();
});
