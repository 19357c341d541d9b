import { expect, needsCorpus, needsTools, test as base } from '../support/test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { makeHolder } from '../../server/src/vision/test/holders';
import { passportPage } from '../../server/src/vision/test/make-card';
import { photograph } from '../../server/src/vision/test/photograph';
import { newEmail } from '../../server/test/support/client';
import {
  billOf,
  cardOf,
  faceOf,
  IDENTITY,
  OWNER,
  SERVICES,
  startReport,
  widgetOf,
} from '../../server/test/support/kyc';
import { codeIn } from '../../server/test/support/mailbox';
import { scratchFolder } from '../../server/test/support/scratch';
import { startTwilio } from '../../server/test/support/twilio';
import { checkScreen } from '../support/accessibility';
import { checkBothWidths } from '../support/both-widths';
import { camerasOn, fakeCamera } from '../support/camera';
import { ROOT, startInstallation } from '../support/installation';
import { button, heading, link } from '../support/screens';
import {
  acceptPhoto,
  chooseCard,
  expectEnded,
  framedWidget,
  giveConsent,
  READING,
  reportOf,
  turnHead,
  typeCode,
  upload,
} from '../support/widget';

const SITE = `<!doctype html><title>Tienda</title><link rel="icon" href="data:,">
<iframe title="Verificación de identidad" allow="camera" width="420"></iframe>
<script>
  const frame = document.querySelector('iframe');
  window.heard = [];
  addEventListener('message', ({ data }) => {
    heard.push(data);
    if (data.event === 'resize') frame.height = data.height;
  });
  frame.src = location.hash.slice(1);
</script>`;

/** `startSite` serves, on a new origin, a page that frames the address in its fragment. */
const test = base.extend<{ startSite: () => Promise<string> }>({
  startSite: async ({ watch }, use) => {
    const servers = [];
    await use(async () => {
      const server = createServer((_, response) =>
        response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(SITE),
      );
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      watch.allowOrigin(origin);
      return origin;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

test('each step survives a reload and a refusal, in dark mode and awkward colours', async ({
  app,
  page,
  watch,
}) => {
  needsCorpus();
  watch.expectError(
    /status of 400 .*otp\/validate/,
    /status of 422 .*services\/crop/,
    /status of 503 .*services\/face/,
  );
  const widget = { primary_color: '#ff0000', secondary_color: '#ffe600', dark_mode: true };
  const company = await app.newCompany({ settings: { widget } });
  const [email, redirectUrl] = [newEmail(), `${app.url}/healthz`];
  const steps = ['email', 'id', 'liveness', 'address'];
  const report = await startReport(app, company, { steps, email, redirectUrl });
  const card = await cardOf(OWNER);
  const camera = await fakeCamera(page, { isStill: true });

  await page.goto(report.widgetUrl);
  await button(page, 'Aceptar y comenzar').click();
  await checkBothWidths(page, 'consent', page.getByText('Marca la casilla'));
  await giveConsent(page);
  await expect(page.getByLabel('Correo electrónico')).toHaveValue(email);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const code = codeIn(await app.mailbox.take(email, /código/));
  await page.reload();
  await typeCode(page, code === '000000' ? '111111' : '000000');
  await checkBothWidths(page, 'code', page.getByText('El código no es correcto'));
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Tu código es ${code}.`);
  await page.keyboard.press('ControlOrMeta+V');
  await page.keyboard.press('Enter');

  await checkBothWidths(page, 'documents', heading(page, 'Elige tu identificación'));
  await chooseCard(page);
  await upload(page, Buffer.from('No soy una foto'), 'IMG_0001.HEIC');
  await expect(page.getByRole('alert')).toContainText('El archivo no es una foto', READING);
  await checkBothWidths(page, 'front', heading(page, 'Frente de tu INE'));
  await button(page, 'Usar la cámara').click();
  await expect(button(page, 'Tomar foto')).toBeEnabled();
  await checkBothWidths(page, 'card camera', button(page, 'Tomar foto'));
  await button(page, 'Cerrar la cámara').click();
  expect(await camerasOn(page)).toBe(0);
  await upload(page, card.front);
  await expect(heading(page, '¿Se lee bien?')).toBeVisible(READING);
  await page.reload();
  await checkBothWidths(page, 'crop', page.getByRole('img', { name: 'Frente de tu INE' }));
  await acceptPhoto(page);
  await expect(heading(page, 'Reverso de tu INE')).toBeVisible();
  await upload(page, card.front);
  await expect(page.getByRole('alert')).toContainText('del otro lado', READING);
  await upload(page, card.back);
  await acceptPhoto(page);

  await checkBothWidths(page, 'selfie', heading(page, 'Tómate una selfie'));
  await button(page, 'Abrir la cámara').click();
  await expect(page.getByRole('heading', { name: 'Gira a tu' })).toBeVisible(READING);
  await checkBothWidths(page, 'turn', button(page, 'Tomar la foto ahora'));
  camera.isStill = false;
  await page.reload();
  const busy = { status: false, payload: 'Hay muchas fotos en espera', code: 'unavailable' };
  await page.route('**/services/face?*', (route) => route.fulfill({ status: 503, json: busy }), {
    times: 1,
  });
  await turnHead(page);
  await expect(page.getByRole('alert')).toContainText(busy.payload);
  await turnHead(page);

  await checkBothWidths(page, 'proof', heading(page, 'Comprobante de domicilio'));
  await upload(page, await billOf(), 'recibo.pdf');
  await expect(heading(page, 'Confirma tu domicilio')).toBeVisible(READING);
  await page.reload();
  await checkBothWidths(page, 'address', heading(page, 'Confirma tu domicilio'));
  await page.getByLabel('Domicilio').fill('Calle 5 de Mayo 12\nCentro, 64000');
  await button(page, 'Confirmar domicilio').click();
  await expectEnded(page);
  await page.reload();
  await checkBothWidths(page, 'end', heading(page, 'Recibimos tu información'));
  await expect(link(page, 'Volver a Financiera Norte')).toHaveAttribute('href', redirectUrl);
  expect(await reportOf(app, company, report)).toMatchObject({
    validity: 'SUCCESS',
    confirmedAddress: 'Calle 5 de Mayo 12, Centro, 64000',
  });
});

test('without a camera, the card is uploaded and a phone takes the selfie', async ({
  app,
  company,
  page,
  phone,
  open,
  watch,
}) => {
  needsCorpus();
  needsTools('zbarimg');
  watch.expectError(/status of 401 .*time_key/);
  const report = await startReport(app, company, { steps: ['id', 'liveness'] });
  const card = await cardOf(OWNER);
  const camera = await fakeCamera(page, { refusal: 'NotAllowedError' });

  await page.goto(report.widgetUrl);
  await giveConsent(page);
  await chooseCard(page);
  await button(page, 'Usar la cámara').click();
  await checkScreen(page, 'denied camera', page.getByText('No tenemos permiso'));
  await upload(page, card.front);
  await acceptPhoto(page);
  await expect(heading(page, 'Reverso de tu INE')).toBeVisible();
  await upload(page, card.back);
  await acceptPhoto(page);

  await button(page, 'Abrir la cámara').click();
  await expect(page.getByText('No tenemos permiso')).toBeVisible();
  camera.refusal = 'NotFoundError';
  await button(page, 'Volver a intentar').click();
  await expect(page.getByText('No encontramos una cámara')).toBeVisible();
  await button(page, 'Continuar en mi teléfono').click();
  const qr = page.getByRole('img', { name: 'Código QR' });
  await checkBothWidths(page, 'hand-over', qr);
  await expect(button(page, 'Enviar SMS')).toBeHidden();
  const picture = path.join(scratchFolder(), 'qr.png');
  await qr.screenshot({ path: picture });
  const url = execFileSync('zbarimg', ['-q', '--raw', picture], { stdio: 'pipe' })
    .toString()
    .trim();

  await fakeCamera(phone);
  await phone.goto(url);
  await checkScreen(page, 'following', heading(page, 'Sigue en el otro dispositivo'));
  await page.reload();
  await expect(heading(page, 'Sigue en el otro dispositivo')).toBeVisible();
  const another = await open();
  await another.goto(url);
  await checkScreen(another, 'used code', another.getByText('Este código ya se usó'));

  await phone.reload();
  await turnHead(phone);
  await expect(phone.getByText('volver al dispositivo donde empezaste')).toBeVisible();
  await expectEnded(page);
  expect((await reportOf(app, company, report)).validity).toBe('SUCCESS');
});

test('a passport has one side, and a poor photo of it gets advice', async ({
  app,
  company,
  phone,
}) => {
  needsCorpus();
  const flat = await passportPage(makeHolder(2), faceOf(OWNER));
  const report = await startReport(app, company, { steps: ['id'] });
  await phone.goto(report.widgetUrl);
  await giveConsent(phone);
  await phone.getByRole('button', { name: 'Pasaporte' }).click();
  await checkScreen(phone, 'passport', heading(phone, 'Tu pasaporte'));

  await upload(phone, await photograph(flat, { light: 0.18 }));
  await expect(phone.getByRole('status')).toContainText('La foto salió', READING);
  await checkScreen(phone, 'advice', button(phone, 'Repetir foto'));
  await button(phone, 'Repetir foto').click();
  await upload(phone, await photograph(flat));
  await acceptPhoto(phone);
  await expectEnded(phone);
  expect((await reportOf(app, company, report)).document).toMatchObject({
    document_type: 'Passport',
    check_digit: { valid: true },
  });
});

test('a photo outlasts a dropped connection, and a file can be dropped on the page', async ({
  app,
  company,
  page,
  watch,
}) => {
  needsCorpus();
  watch.expectError(/ERR_CONNECTION_RESET|services\/crop/);
  const report = await startReport(app, company, { steps: ['id'] });
  await fakeCamera(page);
  await page.goto(report.widgetUrl);
  await giveConsent(page);
  await chooseCard(page);
  await button(page, 'Usar la cámara').click();
  await page.route('**/services/crop?*', (route) => route.abort('connectionreset'), { times: 1 });
  await button(page, 'Tomar foto').click();
  await checkBothWidths(page, 'dropped upload', heading(page, 'No se completó el envío'));
  await button(page, 'Reintentar').click();
  await acceptPhoto(page);

  await button(page, 'Cerrar la cámara').click();
  const dataTransfer = await page.evaluateHandle(
    (base64) => {
      const transfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      transfer.items.add(new File([bytes], 'reverso.jpg'));
      return transfer;
    },
    Buffer.from((await cardOf(OWNER)).back).toString('base64'),
  );
  await page.getByRole('main').dispatchEvent('dragover', { dataTransfer });
  await expect(button(page, 'Suelta el archivo')).toBeVisible();
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await acceptPhoto(page);
  await expectEnded(page);
  expect((await reportOf(app, company, report)).document.check_digit.valid).toBe(true);
});

test('an installation with no SMS says so, and a withdrawn link says that', async ({
  app,
  company,
  phone,
  watch,
}) => {
  watch.expectError(/status of 401/);
  const report = await startReport(app, company, { steps: ['phone'] });
  await phone.goto('/verification');
  await expect(phone.getByText('El enlace está incompleto')).toBeVisible();

  await phone.goto(report.widgetUrl);
  await giveConsent(phone);
  await phone.getByLabel('Teléfono celular').fill('55 12');
  await button(phone, 'Enviar código').click();
  await checkScreen(phone, 'phone', phone.getByText('Escribe los 10 dígitos'));
  await phone.getByLabel('Teléfono celular').fill('55 1234 0077');
  await button(phone, 'Enviar código').click();
  await checkScreen(phone, 'no SMS', phone.getByText('No se envió ningún SMS'));

  await app.ok('DELETE', `${SERVICES}/invalidate?report=${report.id}`, company);
  await typeCode(phone, '123456');
  await expect(heading(phone, 'Enlace no válido')).toBeVisible();
});

test('refused files count down to an ending that says so', async ({
  app,
  company,
  phone,
  watch,
}) => {
  watch.expectError(/status of 422 .*services\/address/);
  const report = await startReport(app, company, { steps: ['address'] });
  await phone.goto(report.widgetUrl);
  await giveConsent(phone);
  for (const left of [
    'quedan 4 intentos',
    'quedan 3 intentos',
    'quedan 2 intentos',
    'queda 1 intento',
  ]) {
    await upload(phone, Buffer.from('No soy un recibo'));
    await expect(phone.getByText(`Te ${left}`)).toBeVisible(READING);
  }
  await upload(phone, Buffer.from('No soy un recibo'));
  await checkScreen(phone, 'no tries', heading(phone, 'Se agotaron los intentos'));
});

test('once the last code is locked, the person can only end the verification', async ({
  app,
  company,
  phone,
  watch,
}) => {
  watch.expectError(/status of 4\d\d .*otp\//);
  const email = newEmail();
  const report = await startReport(app, company, { steps: ['email'], email });
  const widget = widgetOf(app, report);
  await widget.consent();
  let code;
  for (let sent = 0; sent < 5; sent += 1) {
    // Each waits out the pause between two codes.
    await expect(() => widget.ok('GET', 'otp/generate/email')).toPass({ timeout: 60_000 });
    code = codeIn(await app.mailbox.take(email, /código/));
  }

  await phone.goto(report.widgetUrl);
  await checkScreen(phone, 'last code', phone.getByText('Este es tu último código'));
  for (let tried = 0; tried < 5; tried += 1) {
    const answer = phone.waitForResponse(/otp\/validate/);
    await typeCode(phone, code === '000000' ? '111111' : '000000');
    await answer;
  }
  await checkBothWidths(phone, 'no codes', heading(phone, 'No quedan códigos'));
  await button(phone, 'Terminar la verificación').click();
  await expect(heading(phone, 'Se agotaron los intentos')).toBeVisible();
});

test('an upload over a slow connection shows how far it is', async ({ app, company, phone }) => {
  const report = await startReport(app, company, { steps: ['address'] });
  await phone.goto(report.widgetUrl);
  await giveConsent(phone);
  await expect(heading(phone, 'Comprobante de domicilio')).toBeVisible();
  const network = await phone.context().newCDPSession(phone);
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 20_000,
  });

  await upload(phone, Buffer.concat([await billOf(), Buffer.alloc(2_000_000, ' ')]), 'recibo.pdf');
  const bar = phone.getByRole('progressbar', { name: 'Enviado' });
  const sent = () => bar.evaluate((element: HTMLProgressElement) => element.value);
  const atFirst = await sent();
  await expect.poll(sent).toBeGreaterThan(atFirst + 0.05);
  await checkBothWidths(phone, 'upload', bar);
});

test('only an allowed origin embeds the widget, and hears from it', async ({
  app,
  company,
  page,
  startSite,
  watch,
}) => {
  watch.expectError(/frame-ancestors/, /status of 404/);
  const [allowed, other] = [await startSite(), await startSite()];
  await app.ok('PUT', `${IDENTITY}/company/origin`, {
    token: company.token,
    json: { origin: [allowed] },
  });
  const email = newEmail();
  const report = await startReport(app, company, { steps: ['email'], email });
  const widget = framedWidget(page);
  const heard = () => page.evaluate(() => window.heard);

  const refusal = page.waitForEvent('console', (message) =>
    message.text().includes('frame-ancestors'),
  );
  await page.goto(`${other}/#${report.widgetUrl}`);
  await refusal;
  expect(await heard()).toEqual([]);

  // A report of a company that allows any origin lends that to no other report.
  const lender = await startReport(app, await app.newCompany(), { steps: ['email'] });
  await page.goto('about:blank');
  await page.goto(`${other}/#${app.url}/verification?report=${lender.id}&token=${report.token}`);
  await expect(heading(widget, 'Enlace no válido')).toBeVisible();
  await expect.poll(heard).toEqual([{ type: 'rubrica:kyc', report: lender.id, event: 'expired' }]);

  await page.goto(`${allowed}/#${report.widgetUrl}`);
  await giveConsent(widget);
  await button(widget, 'Enviar código').click();
  const code = codeIn(await app.mailbox.take(email, /código/));
  // The frame's own address has lost its token by now, and must still be let in.
  await page.frames()[1].goto(page.frames()[1].url());
  await typeCode(widget, code);
  await expectEnded(widget);

  const about = { type: 'rubrica:kyc', report: report.id };
  await expect.poll(heard).toContainEqual({ ...about, event: 'completed' });
  expect((await heard())[0]).toEqual({ ...about, event: 'ready' });
  const hidden = () => widget.locator('html').evaluate((root) => root.scrollHeight - innerHeight);
  await expect.poll(hidden).toBe(0);
});

const texting = test.extend<{ twilio: Awaited<ReturnType<typeof startTwilio>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  twilio: async ({}, use) => {
    const twilio = await startTwilio();
    await use(twilio);
    await twilio.close();
  },
  app: async ({ twilio }, use) => {
    const app = await startInstallation(ROOT, twilio.env);
    await use(app);
    await app.close();
  },
});

texting('a code and a hand-over arrive by SMS', async ({ app, company, twilio, page, phone }) => {
  const number = '+525512340078';
  const report = await startReport(app, company, { steps: ['phone', 'id'], phone: number });
  await page.goto(report.widgetUrl);
  await giveConsent(page);
  await button(page, 'Enviar código').click();
  await typeCode(page, (await twilio.take(number, /^\d{6} /)).Body.slice(0, 6));

  await button(page, 'Continuar en mi teléfono').click();
  await button(page, 'Enviar SMS').click();
  await checkBothWidths(page, 'texted link', page.getByText(`Enviamos el enlace al ${number}`));
  // A reload must not end the link that is on its way.
  await page.reload();
  await expect(button(page, 'Generar otro código')).toBeVisible();
  await phone.goto(/http\S+/.exec((await twilio.take(number, /http/)).Body)![0]);
  await expect(heading(phone, 'Elige tu identificación')).toBeVisible();
  await expect(heading(page, 'Sigue en el otro dispositivo')).toBeVisible();
  await button(page, 'Seguir en este dispositivo').click();
  await button(page, 'Continuar en mi teléfono').click();
  await expect(page.getByRole('img', { name: 'Código QR' })).toBeVisible();
});
