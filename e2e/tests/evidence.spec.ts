import { expect, needsCorpus, needsTools, test } from '../support/test';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { HOLDER, makeFiel } from '../../server/src/evidence/test/make-fiel';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import {
  CONSTANCIA_POLICY,
  fielTrustDir,
  startResponder,
  startTsa,
} from '../../server/test/support/authorities';
import { newEmail, SIGNING } from '../../server/test/support/client';
import { ROOT, startInstallation } from '../support/installation';
import {
  button,
  chooseFile,
  chooseFileIn,
  copied,
  detailsOf,
  download,
  downloadNamed,
  expectPainted,
  heading,
  link,
  NEW_DOCUMENT,
  signerRow,
  TIMESTAMP,
  verdict,
  VERIFY,
} from '../support/screens';

const TRUST_IMPORT = 'npx --no-install rubrica trust import';
const NOBODY_CAN_SIGN = 'Todavía nadie puede firmar con su e.firma del SAT';
const NO_CONSTANCIA = 'Este pagaré no recibirá constancia NOM-151';

const constancia = (page: Page) => page.getByRole('region', { name: 'Constancia NOM-151' });
const checkbox = (page: Page, name: string) => page.getByRole('checkbox', { name });

async function startDraft(page: Page) {
  await page.goto(NEW_DOCUMENT);
  await chooseFile(page, makePdf());
  await page.getByLabel('Nombre completo').fill('Gloria Hernández');
  await page.getByLabel('Correo electrónico').fill(newEmail());
  await expectPainted(page);
  await button(page, 'Agregar Firma').click();
}

async function sendDraft(page: Page) {
  await button(page, 'Enviar a firma').click();
  await expect(page.getByText('0 de 1 firma')).toBeVisible();
  return { id: page.url().split('/').at(-1) };
}

test('a pagaré allows only the e.firma, and warns of what would weaken it', async ({
  app,
  company,
  admin,
}) => {
  await startDraft(admin);
  await expect(admin.getByText('La e.firma del SAT aún no está activa')).toBeVisible();
  await expect(admin.getByRole('alert')).toHaveCount(0);
  await expect(checkbox(admin, 'Obtener constancia')).toHaveCount(0);

  await admin.getByLabel('Tipo de documento').selectOption('Pagaré');
  await expect(checkbox(admin, 'Firma electrónica simple')).not.toBeChecked();
  await expect(admin.getByRole('alert')).toContainText(NOBODY_CAN_SIGN);
  expect(await copied(admin, button(admin, 'Copiar comando'))).toBe(TRUST_IMPORT);
  await expect(admin.getByText(NO_CONSTANCIA)).toBeVisible();

  await checkbox(admin, 'Firma electrónica simple').check();
  await expect(admin.getByText('Este pagaré admite firma simple')).toBeVisible();
  await expect(admin.getByText(NOBODY_CAN_SIGN)).toBeHidden();

  expect(await app.details(company, await sendDraft(admin))).toMatchObject({
    type: 'pagare',
    nom151: 'none',
    signers: [{ kinds: ['graphic', 'fiel'] }],
  });
});

test('a company sets its letterhead and downloads evidence that anyone can verify', async ({
  app,
  company,
  admin,
  open,
  watch,
}) => {
  await test.step('the letterhead is refused, uploaded and downloaded', async () => {
    await admin.goto('/company2');
    watch.expectError(/422/);
    await chooseFileIn(admin, 'tu membrete', Buffer.from('Un membrete'), 'membrete.pdf');
    await expect(admin.getByRole('alert')).toContainText('no es un PDF');
    await chooseFileIn(admin, 'tu membrete', makePdf(), 'membrete.pdf');
    await expect(admin.getByText('Tienes un membrete')).toBeVisible();
    await admin.reload();
    const route = '/api/contracts/company/config/letterhead';
    expect(await download(admin, 'Descargar membrete')).toEqual(
      await app.ok('GET', route, { token: company.token }),
    );
  });

  const sent = await app.send(company, { name: 'Crédito 7/2026' });
  await admin.goto(detailsOf(sent));
  await expect(admin.getByText('0 de 1 firma')).toBeVisible();
  await expect(heading(admin, 'Evidencia')).toBeHidden();
  await app.sign(sent.signers[0]);

  const zip = await test.step('the ZIP holds the sheet, the XML and the signed PDF', async () => {
    await expect(signerRow(admin, 'Firmante 0')).toContainText('Firma electrónica simple');
    await expect(constancia(admin)).toContainText('Sin constancia');
    await expect(button(admin, 'Solicitar constancia')).toBeHidden();
    const files = [];
    for (const what of ['hoja', 'XML', 'PDF firmado', 'ZIP']) {
      files.push(await downloadNamed(admin, `Descargar ${what}`));
    }
    expect(files.map(({ name }) => name)).toEqual([
      'Crédito 7-2026 (hoja de evidencia).pdf',
      'Crédito 7-2026 (certificado).xml',
      'Crédito 7-2026 (firmado).pdf',
      'Crédito 7-2026 (evidencia).zip',
    ]);
    const { bytes } = files.pop();
    const members = Object.values(unzipSync(bytes));
    for (const file of files) {
      expect(
        members.some((member) => file.bytes.equals(member)),
        file.name,
      ).toBe(true);
    }
    return bytes;
  });

  await test.step("a stranger follows the signature's link and verifies the ZIP", async () => {
    const stranger = await open();
    await stranger.goto(await copied(admin, button(admin, 'Copiar enlace público')));
    await expect(verdict(stranger)).toContainText('La firma que buscaste');

    await stranger.goto(VERIFY);
    await chooseFile(stranger, zip, 'evidencia.zip');
    await expect(verdict(stranger).getByRole('heading').first()).toHaveText(
      'Documento firmado y paquete de evidencia completos, sin cambios',
    );
    const padded = zipSync({ ...unzipSync(zip), 'anexo.txt': Buffer.from('Otra cláusula') });
    await chooseFile(stranger, Buffer.from(padded), 'evidencia.zip');
    await expect(verdict(stranger)).toContainText('anexo.txt');
    await expect(verdict(stranger).getByRole('heading').first()).toHaveText(
      /^El paquete de evidencia está alterado/,
    );
  });

  await test.step('the letterhead is removed', async () => {
    await admin.goto('/company2');
    await button(admin, 'Quitar membrete').click();
    await button(admin, 'Sí, quitar').click();
    await expect(admin.getByText('Aún no tienes membrete')).toBeVisible();
    await link(admin, 'Dashboard').click();
    const found = await app.ok('GET', '/api/identity/company/', { token: company.token });
    expect(found.hasLetterhead).toBe(false);
  });
});

// These change what their installation trusts, so each has its own.
const withOutside = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  outside: async ({}, use) => {
    needsTools('openssl');
    const outside = {
      tsa: await startTsa(),
      provider: await startTsa({ name: 'Prestador de pruebas', policy: CONSTANCIA_POLICY }),
      responder: await startResponder(),
    };
    await use(outside);
    await Promise.all(Object.values(outside).map((service) => service.close()));
  },
  app: async ({ outside }, use) => {
    const app = await startInstallation(ROOT, {
      RUBRICA_TRUST_DIR: await fielTrustDir(),
      RUBRICA_OCSP_URL: outside.responder.url,
      RUBRICA_TSA_URL: outside.tsa.url,
      RUBRICA_NOM151_URL: outside.provider.url,
    });
    await use(app);
    await app.close();
  },
});

withOutside(
  'a pagaré waits for authorities that are down, and ends with its constancia',
  async ({ app, company, admin, outside, watch }) => {
    const { tsa, provider, responder } = outside;
    await app.importAuthority(tsa.rootFile, '--force', '--purpose', 'timestamp');
    await app.importAuthority(provider.rootFile, '--force', '--purpose', 'nom151');
    tsa.mode = 'down';
    provider.mode = 'down';

    const fiel = await makeFiel();
    responder.vouchFor(fiel);

    await test.step('it is sent to one RFC, and signed with that e.firma', async () => {
      await startDraft(admin);
      await admin.getByLabel('Tipo de documento').selectOption('Pagaré');
      await admin.getByLabel('RFC (opcional)').fill('hegg-560427-ab1');
      await checkbox(admin, 'Obtener constancia').uncheck();
      await expect(admin.getByText(NO_CONSTANCIA)).toBeVisible();
      await checkbox(admin, 'Obtener constancia').check();
      await expect(admin.getByText(NO_CONSTANCIA)).toBeHidden();
      const { signers } = await app.details(company, await sendDraft(admin));
      await expect(admin.getByText(`Solo con e.firma · RFC ${HOLDER.rfc}`)).toBeVisible();

      const { cer, key, password } = fiel;
      const token = await app.open(signers[0]);
      await app.ok('POST', `${SIGNING}/sign/save/fiel`, { token, form: { password, cer, key } });
      await expect(admin.getByRole('group', { name: 'A quién invitaste' })).toContainText(
        `Gloria HernándezRFC${HOLDER.rfc}`,
      );
      await expect(admin.getByRole('group', { name: 'según su e.firma' })).toContainText(
        new RegExp(`${HOLDER.name}.*${HOLDER.rfc}.*${HOLDER.curp}.*\\d{20}.*no revocado al firmar`),
      );
    });

    await test.step('the page says why it waits, and follows each authority back', async () => {
      const waiting = admin.getByRole('status').filter({ hasText: 'Todavía no podemos sellar' });
      await expect(waiting).toContainText(/autoridad de sellos de tiempo/i);
      tsa.mode = 'up';
      await expect(constancia(admin)).toContainText(/En trámite.*seguiremos hasta lograrlo/);
      provider.mode = 'up';
      await expect(constancia(admin)).toContainText(/Emitida por.*Prestador de pruebas/);
    });

    await test.step('the constancia covers the signed PDF', async () => {
      const token = await download(admin, 'Descargar constancia');
      const pdf = await download(admin, 'Descargar PDF firmado');
      await admin.goto(`${TIMESTAMP}?section=nom151`);
      await chooseFileIn(admin, 'La constancia o el sello', token, 'constancia.tsr');
      await chooseFileIn(admin, 'El archivo original', pdf, 'pagaré.pdf');
      await button(admin, 'Comprobar').click();
      await expect(
        heading(admin, 'Constancia NOM-151 para este archivo, según esta instalación'),
      ).toBeVisible();
    });

    await test.step('a stamp that failed is retried', async () => {
      watch.expectError(/503/);
      tsa.mode = 'down';
      await admin.goto(TIMESTAMP);
      await chooseFileIn(admin, 'quieres sellar', Buffer.from('Acta'), 'acta.txt');
      await expect(admin.getByRole('alert')).toContainText('No obtuvimos el sello de acta.txt');
      tsa.mode = 'up';
      await button(admin, 'Reintentar').click();
      await expect(verdict(admin)).toContainText(/Archivo sellado.*Sellos Externos/);
    });
  },
);

withOutside(
  "a provider's unverified token is no constancia, and an uploaded one takes its place",
  async ({ app, company, admin, outside, watch }) => {
    const sent = await app.send(company, { nom151: false });
    await app.sign(sent.signers[0]);
    await admin.goto(detailsOf(sent));
    await button(admin, 'Solicitar constancia').click();
    await expect(constancia(admin)).toContainText('No verificada');
    await expect(button(admin, 'Descargar constancia')).toBeHidden();

    const other = await startTsa({ name: 'Otro prestador', policy: CONSTANCIA_POLICY });
    await other.close();
    await app.importAuthority(other.rootFile, '--force', '--purpose', 'nom151');
    await button(admin, 'Subir constancia').click();
    const hash = await copied(admin, button(admin, 'Copiar hash'));

    watch.expectError(/422/);
    for (const [token, problem] of [
      [other.stamp('ab'.repeat(32)), 'es de otro archivo'],
      [outside.tsa.stamp(hash), /no pudimos comprobar|no es una constancia/i],
    ]) {
      await chooseFileIn(admin, 'Arrastra la constancia', token, 'constancia.tsr');
      await expect(admin.getByRole('dialog').getByRole('alert')).toContainText(problem);
    }
    const token = other.stamp(hash);
    await chooseFileIn(admin, 'Arrastra la constancia', token, 'constancia.tsr');
    await expect(constancia(admin)).toContainText(
      /Emitida por.*Otro prestador.*La subió tu empresa/,
    );
    expect(await download(admin, 'Descargar constancia')).toEqual(token);
  },
);

withOutside(
  "the send screen notices when SAT's authorities are installed",
  async ({ app, admin }) => {
    needsCorpus();
    await startDraft(admin);
    await expect(admin.getByText(TRUST_IMPORT)).toBeVisible();
    await app.importAuthority(path.join(process.env.RUBRICA_CORPUS, 'fiel/ca-prod/ARC6_IES.pem'));
    await app.importAuthority(path.join(process.env.RUBRICA_CORPUS, 'fiel/ca-prod/AC7_SAT.pem'));
    await expect(admin.getByText(TRUST_IMPORT)).toBeHidden();
    await expect(admin.getByLabel('Nombre completo')).toHaveValue('Gloria Hernández');
  },
);
