import { expect, test as base } from '../support/test';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import { eventsOf } from '../../server/test/support/client';
import { PHONE } from '../support/chromium';
import {
  auditTrail,
  boundsOf,
  button,
  detailsOf,
  download,
  expectPainted,
  heading,
  inkOn,
  pdfPage,
} from '../support/screens';
import {
  chooseTyped,
  confirmSignature,
  drawWithFinger,
  expectSigned,
  openDocument,
  pad,
  reachMarkStep,
  typeMailedCode,
} from '../support/signer';

const test = base.extend<{
  sent: { id: string; signers: { email: string; inviteUrl: string }[] };
}>({
  sent: async ({ app, company }, use) => use(await app.send(company)),
});

async function expectOneDrawnSignature(app, company, sent) {
  const details = await app.completed(company, sent);
  expect(eventsOf(details, 'signed')).toMatchObject([{ data: { method: 'drawn' } }]);
  expect(eventsOf(details, 'completed')).toHaveLength(1);
}

test('of 70 pages only the nearby ones are rendered, and they zoom', async ({
  app,
  company,
  phone,
}) => {
  const { signers } = await app.send(company, { pdf: makePdf({ pages: 70 }) });
  await openDocument(phone, app, signers[0]);
  await expectPainted(phone, 1);
  await expect(pdfPage(phone, 70)).toHaveCount(0);

  await phone
    .getByRole('region', { name: 'Documento por firmar' })
    .evaluate((viewer) => viewer.scrollTo(0, viewer.scrollHeight));
  await expectPainted(phone, 70);
  await expect(pdfPage(phone, 1)).toHaveCount(0);
  expect(await phone.locator('canvas').count()).toBeLessThan(8);

  const last = pdfPage(phone, 70);
  const pixels = () =>
    last
      .locator('canvas')
      .last()
      .evaluate(({ width }: HTMLCanvasElement) => width);
  const before = { shown: (await boundsOf(last)).width, pixels: await pixels() };
  await button(phone, 'Acercar').tap();
  await expect.poll(async () => (await boundsOf(last)).width).toBeGreaterThan(before.shown);
  await expect.poll(pixels).toBeGreaterThan(before.pixels);
});

test('a browser without Promise.withResolvers shows the pages', async ({ app, sent, phone }) => {
  const removal = 'delete Promise.withResolvers;';
  await phone.addInitScript(removal);
  // A worker has its own globals, which init scripts do not reach.
  let workers = 0;
  await phone.context().route(/pdf\.worker.*\.js/, async (route) => {
    workers += 1;
    const response = await route.fetch();
    await route.fulfill({
      contentType: 'text/javascript',
      body: removal + (await response.text()),
    });
  });
  await openDocument(phone, app, sent.signers[0]);
  await expectPainted(phone);
  expect(workers).toBeGreaterThan(0);
});

test('when the viewer fails the signer downloads and goes on, and the evidence says so', async ({
  app,
  company,
  sent,
  phone,
  admin,
  watch,
}) => {
  watch.expectError(/pdf\.worker/);
  await phone.context().route(/pdf\.worker/, (route) => route.abort());
  await openDocument(phone, app, sent.signers[0]);
  await expect(phone.getByText('No pudimos mostrar')).toBeVisible();
  await expect(button(phone, 'Continuar')).toBeDisabled();

  const served = await app.current(company, sent);
  expect((await download(phone, 'Descargar')).equals(served)).toBe(true);
  await button(phone, 'Continuar').tap();
  await chooseTyped(phone);
  await confirmSignature(phone);

  await admin.goto(detailsOf(sent));
  await expect(auditTrail(admin)).toContainText('Su navegador no pudo mostrar las páginas');
  await expect(auditTrail(admin)).toContainText('Escribió su nombre como firma');
});

test('a connection that drops while saving is tried again', async ({
  app,
  company,
  sent,
  phone,
  watch,
}) => {
  watch.expectError(/ERR_CONNECTION_RESET .*save\/graphic/);
  await reachMarkStep(phone, app, sent.signers[0]);
  await drawWithFinger(phone);

  // The first request is lost, and then the answer to the second.
  let attempts = 0;
  await phone.route('**/sign/save/graphic', async (route) => {
    attempts += 1;
    if (attempts === 1) return route.abort('connectionreset');
    return route.continue();
  });
  const network = await phone.context().newCDPSession(phone);
  const patterns = [{ urlPattern: '*/sign/save/graphic', requestStage: 'Response' as const }];
  await network.send('Fetch.enable', { patterns });
  network.on('Fetch.requestPaused', ({ requestId }) =>
    attempts <= 2
      ? network.send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' })
      : network.send('Fetch.continueRequest', { requestId }),
  );

  await confirmSignature(phone);
  expect(attempts).toBe(3);
  await expectOneDrawnSignature(app, company, sent);
});

test('an empty drawing is refused, and strokes outlive a scroll and a turn', async ({
  app,
  company,
  sent,
  phone,
}) => {
  await reachMarkStep(phone, app, sent.signers[0]);
  await button(phone, 'Firmar documento').tap();
  await expect(phone.getByRole('alert')).toContainText('Dibuja tu firma en el recuadro');

  await drawWithFinger(phone);
  const ink = await inkOn(pad(phone));
  expect(ink).toBeGreaterThan(0);
  for (const viewport of [{ width: 680, height: 360 }, PHONE.viewport]) {
    const pixelsBefore = await pad(phone).getAttribute('width');
    await phone.setViewportSize(viewport);
    await expect(pad(phone)).not.toHaveAttribute('width', pixelsBefore!);
    await phone.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect.poll(() => inkOn(pad(phone))).toBeGreaterThan(ink / 2);
  }
  await confirmSignature(phone);
  await expectOneDrawnSignature(app, company, sent);
});

test('a double tap signs once', async ({ app, company, sent, phone }) => {
  await reachMarkStep(phone, app, sent.signers[0]);
  await drawWithFinger(phone);
  // A tap, and straight after the stroke: a browser that saw a fling there would swallow it.
  await button(phone, 'Firmar documento').tap();
  // A tap elsewhere, so that the browser does not count the next ones with the last.
  await heading(phone, 'Solicitud de firma').tap();

  // Saving waits for both taps, so that the second cannot land on the next screen.
  const { x, y, width, height } = await boundsOf(button(phone, 'Firmar'));
  const tap = () => phone.touchscreen.tap(x + width / 2, y + height / 2);
  let requests = 0;
  await phone.route('**/sign/save/graphic', async (route) => {
    requests += 1;
    await taps;
    await route.continue();
  });
  const taps = tap().then(tap);
  await expectSigned(phone);
  expect(requests).toBe(1);
  await expectOneDrawnSignature(app, company, sent);
});

test('a mail scanner that opens the link first spends nothing', async ({
  app,
  company,
  sent,
  phone,
  open,
}) => {
  const [signer] = sent.signers;
  const scanner = await open();
  await scanner.request.head(signer.inviteUrl);
  await scanner.goto(signer.inviteUrl);
  await expect(button(scanner, 'Enviar código')).toBeVisible();
  const details = await app.details(company, sent);
  expect([...eventsOf(details, 'code_requested'), ...eventsOf(details, 'viewed')]).toEqual([]);

  await reachMarkStep(phone, app, signer);
  await chooseTyped(phone);
  await confirmSignature(phone);
});

test('a reload at any step keeps the place and the drawing', async ({
  app,
  company,
  sent,
  phone,
}) => {
  const [signer] = sent.signers;
  await phone.goto(signer.inviteUrl);
  await button(phone, 'Enviar código').tap();
  await expect(phone.getByLabel('Código de verificación')).toBeVisible();
  await phone.reload();
  await typeMailedCode(phone, app, signer);
  await expectPainted(phone);
  await phone.reload();
  await button(phone, 'Continuar').tap();
  await drawWithFinger(phone);
  await phone.reload();
  await expect.poll(() => inkOn(pad(phone))).toBeGreaterThan(0);
  await confirmSignature(phone);
  await phone.reload();
  await expect(heading(phone, 'Documento completado')).toBeVisible();
  await expectOneDrawnSignature(app, company, sent);
});
