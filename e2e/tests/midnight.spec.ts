import { expect, needsTools, test as base } from '../support/test';
import { pdftotext } from '../../server/src/evidence/test/tools';
import { startApp } from '../../server/test/support/app';
import { PASSWORD, placeAt } from '../../server/test/support/client';
import { ROOT } from '../support/installation';
import { auditTrail, button, detailsOf, logIn, signerRow } from '../support/screens';
import { chooseTyped, confirmSignature, openDocument } from '../support/signer';

const MINUTE = 60_000;
const year = new Date().getFullYear() + 1;

// The command has no clock to set, so this server runs in the test's process.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  app: async ({}, use) => {
    const start = new Date(`${year}-03-14T23:40:00-06:00`);
    const app = await startApp({ frontEndDir: ROOT, start });
    await use(app);
    await app.close();
  },
});

test('viewed before midnight in Mexico City and signed after it, no day shifts', async ({
  app,
  page,
  open,
}) => {
  const company = await app.newCompany();
  const birthday = { key: 'Nacimiento', type: 'date', place: placeAt(1) };
  const ana = { index: 0, name: 'Ana', email: 'ana.noche@example.com', signPlace: placeAt(0) };
  const sent = await app.send(company, { signers: [{ ...ana, requiredFields: [birthday] }] });

  const signer = await open();
  const { search, pathname } = new URL(sent.signers[0].inviteUrl);
  await openDocument(signer, app, { ...ana, inviteUrl: pathname + search });
  await button(signer, 'Continuar').click();
  await signer.getByLabel('Nacimiento').fill('1990-03-01');
  await button(signer, 'Continuar').click();
  await chooseTyped(signer);
  app.travel(30 * MINUTE);
  await confirmSignature(signer);
  await button(signer, 'Continuar').click();
  const afterMidnight = new RegExp(`15 mar ${year}, 12:1\\d(:\\d\\d)?\\sa`);
  await expect(signer.getByText('Firmaste el')).toContainText(afterMidnight);

  await page.goto(detailsOf(sent));
  await logIn(page, company);
  await expect(signerRow(page, 'Ana')).toContainText(afterMidnight);
  await expect(
    auditTrail(page).getByRole('listitem').filter({ hasText: 'abrió' }).first(),
  ).toContainText(new RegExp(`14 mar ${year}, 11:4\\d:\\d\\d\\sp`));

  needsTools('pdftotext');
  const { token } = await app.ok('POST', '/api/identity/user/login', {
    json: { email: company.email, password: PASSWORD },
  });
  expect(pdftotext(await app.current({ token }, sent))).toContain('01/03/1990');
});
