import { expect, needsCorpus, test } from '../support/test';
import { newEmail } from '../../server/test/support/client';
import { billOf, HOLDER, startReport } from '../../server/test/support/kyc';
import { codeIn } from '../../server/test/support/mailbox';
import { camerasOn, fakeCamera } from '../support/camera';
import { button, download, heading } from '../support/screens';
import { chooseTyped, confirmSignature, reachMarkStep, sendTo } from '../support/signer';
import {
  expectEnded,
  giveConsent,
  photographCard,
  READING,
  reportOf,
  turnHead,
  typeCode,
  upload,
} from '../support/widget';

test('a person goes through the widget to SUCCESS, and signs a document that requires it', async ({
  app,
  company,
  phone,
}) => {
  needsCorpus();
  const email = newEmail();
  const steps = ['email', 'id', 'liveness', 'address'];
  const report = await startReport(app, company, { steps });
  await fakeCamera(phone);

  await phone.goto(report.widgetUrl);
  await giveConsent(phone);
  await expect(phone).toHaveURL(`/verification?report=${report.id}`);
  await phone.getByLabel('Correo electrónico').fill(email);
  await button(phone, 'Enviar código').click();
  await typeCode(phone, codeIn(await app.mailbox.take(email, /código/)));

  await photographCard(phone);
  await turnHead(phone);
  await expect(heading(phone, 'Comprobante de domicilio')).toBeVisible();
  expect(await camerasOn(phone)).toBe(0);

  await upload(phone, await billOf(), 'recibo.pdf');
  await expect(phone.getByLabel('Domicilio')).toHaveValue(HOLDER.fields.address, READING);
  await button(phone, 'Confirmar domicilio').click();
  await expectEnded(phone);
  await expect(phone.getByRole('main')).not.toContainText(/validado|aprobad|SUCCESS/i);
  expect((await download(phone, 'Descargar acuse')).toString('latin1', 0, 5)).toBe('%PDF-');

  expect(await reportOf(app, company, report)).toMatchObject({
    validity: 'SUCCESS',
    progress: 'completed',
    document: { check_digit: { valid: true }, fields: { ...HOLDER.fields, email } },
    face: { match: { status: true }, liveness: { status: true } },
  });

  const required = { email, requireKyc: true, kycId: report.id, curp: HOLDER.fields.curp };
  const document = await sendTo(app, company, required);
  await reachMarkStep(phone, app, document.signers[0]);
  await chooseTyped(phone);
  await confirmSignature(phone);
  await app.completed(company, document);
  expect((await reportOf(app, company, report)).retainedUntil).not.toBeNull();
});
