import { expect, needsCorpus, test } from '../support/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { CODE_RULES } from '@rubrica/shared/contracts';
import { HOLDER, OWNER, startReport, STRANGER, widgetOf } from '../../server/test/support/kyc';
import { checkScreen } from '../support/accessibility';
import { fakeCamera } from '../support/camera';
import { button, heading, link, sidebar } from '../support/screens';
import {
  chooseTyped,
  confirmSignature,
  reachSigning,
  sendTo,
  typeMailedCode,
  finishReading,
} from '../support/signer';
import {
  expectEnded,
  framedWidget,
  giveConsent,
  photographCard,
  READING,
  reportOf,
  turnHead,
} from '../support/widget';

test.beforeEach(needsCorpus);

/** A report that lacks only its selfie. */
async function withCard(app, company) {
  const report = await startReport(app, company, { steps: ['id', 'liveness'] });
  await widgetOf(app, report).consent();
  await widgetOf(app, report).card(OWNER);
  return report;
}

test('another face gets three selfies, the same ending as anyone, and REJECTED', async ({
  app,
  company,
  phone,
}) => {
  const report = await withCard(app, company);
  await fakeCamera(phone, { person: STRANGER });
  await phone.goto(report.widgetUrl);

  await turnHead(phone);
  await expect(phone.getByText('Te quedan 2 intentos')).toBeVisible();
  await checkScreen(phone, 'another selfie', heading(phone, 'Necesitamos otra selfie'));
  await button(phone, 'Repetir mi identificación').click();
  await photographCard(phone);
  await turnHead(phone);
  await expect(phone.getByText('Te queda 1 intento')).toBeVisible();
  await turnHead(phone);
  await expectEnded(phone);

  expect(await reportOf(app, company, report)).toMatchObject({
    validity: 'REJECTED',
    progress: 'completed',
    face: { match: { status: false }, liveness: { status: true } },
  });
});

test('a still photo never passes, even when each frame is taken by hand', async ({
  app,
  company,
  phone,
}) => {
  const report = await withCard(app, company);
  await fakeCamera(phone, { isStill: true });
  await phone.goto(report.widgetUrl);
  await button(phone, 'Abrir la cámara').click();

  // The photo looks ahead, so those prompts pass by themselves, and no turn does.
  const [byHand, again] = [
    button(phone, 'Tomar la foto ahora'),
    heading(phone, 'Necesitamos otra selfie'),
  ];
  const turn = phone.getByRole('heading', { name: 'Gira a tu' });
  let turns = 0;
  await expect(async () => {
    if ((await turn.isVisible()) && (await byHand.isVisible())) {
      await byHand.click();
      turns += 1;
    }
    expect(await again.isVisible()).toBe(true);
  }).toPass(READING);

  expect(turns).toBeGreaterThanOrEqual(2);
  expect(await reportOf(app, company, report)).toMatchObject({
    validity: 'REJECTED',
    face: { match: { status: true }, liveness: { status: false } },
  });
});

test("a signer verifies inside their own page, and the card's values fill their fields", async ({
  app,
  company,
  phone,
}) => {
  const { curp } = HOLDER.fields;
  const place = { x: 72, y: 500, w: 220, h: 20, page: 1 };
  const requiredFields = [{ key: 'curp', type: 'curp', place }];
  const document = await sendTo(app, company, { requireKyc: true, curp, requiredFields });
  await fakeCamera(phone);
  await reachSigning(phone, app, document.signers[0]);

  const widget = framedWidget(phone);
  await giveConsent(widget);
  await photographCard(widget);
  await turnHead(widget);
  await expect(phone.getByLabel('CURP')).toHaveValue(curp);
  await checkScreen(phone, 'prefilled', phone.getByLabel('CURP'));
  await button(phone, 'Continuar').click();
  await chooseTyped(phone);
  await confirmSignature(phone);
  await app.completed(company, document);
});

test('a wrong check digit is DANGER, and the signer resumes once a reviewer approves', async ({
  app,
  company,
  admin,
  phone,
  open,
}) => {
  const document = await sendTo(app, company, { requireKyc: true });
  const [signer] = document.signers;
  await fakeCamera(phone, { card: 'wrongDigit' });
  await reachSigning(phone, app, signer);
  const mayAskForCode = sleep(CODE_RULES.cooldownSeconds * 1000);

  const widget = framedWidget(phone);
  await checkScreen(phone, 'framed widget', heading(widget, 'Antes de empezar'));
  await giveConsent(widget);
  await photographCard(widget);
  await turnHead(widget);
  await expect(heading(phone, 'Estamos revisando tu identidad')).toBeVisible();
  await phone.close();

  await link(sidebar(admin), 'Reportes').click();
  await button(admin, 'Por revisar 1').click();
  await link(admin, HOLDER.fields.name).click();
  await expect(heading(admin, 'El documento requiere revisión manual')).toBeVisible();
  await expect(admin.getByText('Resultado automático: Dudoso (DANGER)')).toBeVisible();
  const digits = admin.getByRole('listitem', { name: 'Dígitos verificadores' });
  await expect(digits).not.toContainText('Superada');
  await expect(link(admin, 'Contrato de crédito')).toBeVisible();
  await expect(admin.getByRole('button', { name: 'Ampliar' })).toHaveCount(4);
  await checkScreen(admin, 'report in review', button(admin, 'Aprobar'));
  await button(admin, 'Aprobar').click();
  await admin.getByLabel('Nota').fill('La vi en sucursal');
  await button(admin, 'Sí, aprobar').click();
  await expect(heading(admin, 'Aprobado en revisión')).toBeVisible();
  await expect(admin.getByText('La vi en sucursal')).toBeVisible();

  const { text } = await app.mailbox.take(signer.email, /Ya puedes firmar/);
  const later = await open();
  await later.goto(/http\S+/.exec(text)![0]);
  await mayAskForCode;
  await button(later, 'Enviar código').click();
  await typeMailedCode(later, app, signer);
  await finishReading(later);
  await chooseTyped(later);
  await confirmSignature(later);
  await app.completed(company, document);

  await admin.reload();
  await button(admin, 'Borrar').click();
  await expect(admin.getByRole('dialog')).toContainText('por ahora solo se oculta');
  await button(admin, 'Sí, ocultar').click();
  await expect(admin.getByText('Reporte oculto')).toBeVisible();
});
