import { expect, test } from '../support/test';
import { LIMITS } from '@rubrica/shared/contracts';
import { dict } from '../../server/src/evidence/pdf/objects';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import { edit, replaceText, stranger } from '../../server/src/evidence/test/tamper';
import { newEmail, placeAt, SIGNING } from '../../server/test/support/client';
import {
  auditTrail,
  chooseFile,
  detailsOf,
  expectPainted,
  heading,
  link,
  LIST,
  NEW_DOCUMENT,
  verdict,
  VERIFY,
} from '../support/screens';
import { truncateSync, writeFileSync } from 'node:fs';

test('names that look like markup or formulas stay text', async ({ app, admin, company, open }) => {
  const name = '<img src=x onerror=alert(1)>';
  const people = ['<b>Ana</b>', '=1+1'];
  const signers = people.map((name, index) => ({
    index,
    name,
    email: newEmail(),
    signPlace: placeAt(index),
  }));
  const sent = await app.send(company, { name, signers });

  const { html } = await app.mailbox.take(signers[0].email, /te pide firmar/);
  expect(html).toMatch(/&(lt|#60);img src=x/);
  expect(html).not.toMatch(/<b>Ana|<img src=x/);
  const visitor = await open();
  await visitor.goto(sent.signers[0].inviteUrl);
  await expect(visitor.getByRole('main')).toContainText(name);

  for (const signer of sent.signers) await app.sign(signer);
  await app.completed(company, sent);
  await admin.goto(LIST);
  await link(admin, name).click();
  await expect(admin).toHaveURL(detailsOf(sent));
  await expect(heading(admin, name)).toBeVisible();
  await visitor.goto(VERIFY);
  await chooseFile(visitor, await app.current(company, sent));
  for (const person of people) {
    await expect(auditTrail(admin)).toContainText(`${person} firmó el documento`);
    await expect(verdict(visitor)).toContainText(person);
  }
});

test('each refused upload says why, and a good one still works', async ({
  app,
  admin,
  company,
  watch,
}, testInfo) => {
  watch.expectError(/status of 422 .*\/inspect$/);
  const signed = async (entries?) => edit(makePdf()).sign(await stranger(), undefined, entries);
  const lock = dict({ TransformMethod: 'DocMDP', TransformParams: dict({ P: 1 }) });
  const encryption = '/Encrypt << /Filter /Adobe.PubSec /V 4 >> /Size';
  const unfinished = await app.send(company, { signers: 2 });
  await app.sign(unfinished.signers[0]);
  const refusals = {
    'El archivo está vacío': Buffer.alloc(0),
    'El archivo no es un PDF': Buffer.from('Una carta'),
    'dañado o incompleto': makePdf().subarray(0, 400),
    'pide contraseña': replaceText(makePdf(), '/Size', encryption),
    'certificado contra cambios': await signed(dict({ Reference: [lock] })),
    'una firma que no es válida': replaceText(await signed(), 'hoja 1', 'hoja 2'),
    'versión parcial': await app.current(company, unfinished),
    'más de 2,000 páginas': makePdf({ pages: LIMITS.pdfPages + 1 }),
    'formulario dinámico': makePdf({ catalog: '/NeedsRendering true' }),
  };

  await admin.goto(NEW_DOCUMENT);
  const alert = admin.getByRole('main').getByRole('alert');
  for (const [reason, file] of Object.entries(refusals)) {
    await chooseFile(admin, file);
    await expect(alert).toContainText(reason);
  }
  const oversized = testInfo.outputPath('grande.pdf');
  writeFileSync(oversized, makePdf());
  truncateSync(oversized, LIMITS.pdfBytes + 1);
  await admin.locator('input[type=file]').setInputFiles(oversized);
  await expect(alert).toContainText('pesa más de 50 MB');

  expect(await app.ok('GET', `${SIGNING}/all`, company)).toMatchObject({ total: 1 });
  await chooseFile(admin, makePdf());
  await expectPainted(admin);
});
