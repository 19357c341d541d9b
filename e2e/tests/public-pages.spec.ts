import { expect, needsCorpus, needsTools, test } from '../support/test';
import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { corpusFile } from '../../server/src/evidence/test/corpus';
import { newEmail, placeAt } from '../../server/test/support/client';
import { codeIn } from '../../server/test/support/mailbox';
import { scratchFolder } from '../../server/test/support/scratch';
import { DESKTOP, launchOptions, PHONE } from '../support/chromium';
import {
  button,
  chooseFileIn,
  copied,
  download,
  downloadNamed,
  heading,
  link,
  logIn,
  SEARCH,
  sidebar,
  tab,
  TIMESTAMP,
  verdict,
  VERIFY,
} from '../support/screens';

const MEGABYTE = 1024 * 1024;

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

/** Every request that can carry a body. A file in a form shows by its content type. */
function recordWrites(page: Page) {
  const writes = [];
  page.on('request', (request) => {
    if (request.method() === 'GET') return;
    const { pathname } = new URL(request.url());
    writes.push([pathname, request.headers()['content-type'], request.postData()]);
  });
  return writes;
}

async function checkToken(page: Page, token: Buffer, original: Buffer | string) {
  await chooseFileIn(page, 'La constancia o el sello', token, 'sello.tsr');
  if (typeof original === 'string') await page.getByLabel('hash del original').fill(original);
  else await chooseFileIn(page, 'El archivo original', original, 'original.txt');
  await expect(verdict(page)).toBeHidden();
  await button(page, 'Comprobar').click();
}

test('the public pages link to each other, from the login and from the sidebar', async ({
  page,
  company,
}) => {
  await page.goto('/');
  for (const [label, title] of [
    ['Verificar', 'Verificar un documento'],
    ['Mis firmas', 'Buscar mis firmas'],
    ['Sellos de tiempo', 'Sellos de tiempo'],
    ['Iniciar sesión', 'Inicia sesión'],
  ]) {
    await link(page, label).click();
    await expect(heading(page, title)).toBeVisible();
  }
  await logIn(page, company);
  await link(sidebar(page), 'Sellos de tiempo').click();
  await expect(page.getByText('el archivo que quieres sellar')).toBeVisible();
  await link(page, 'Ir al dashboard').click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
});

test('a file is stamped without being uploaded, and anyone can check the stamp', async ({
  app,
  company,
  page,
  open,
}) => {
  const file = randomBytes(3 * MEGABYTE + 17);
  const onlyItsHash = ['application/json', JSON.stringify({ hash: sha256(file) })];

  await test.step('a visitor logs in, comes back and stamps', async () => {
    await page.goto(TIMESTAMP);
    await button(page, 'Iniciar sesión para sellar').click();
    await logIn(page, company);
    await expect(page).toHaveURL(TIMESTAMP);
    const writes = recordWrites(page);
    await chooseFileIn(page, 'quieres sellar', file, 'planos.dwg');
    await expect(heading(page, 'Archivo sellado')).toBeFocused();
    await expect(verdict(page)).toContainText('No es una constancia NOM-151');
    expect(writes).toEqual([['/api/contracts/timestamp', ...onlyItsHash]]);
  });

  const token = await downloadNamed(page, 'Descargar sello (.tsr)');
  const stranger = await open();

  await test.step('its public link and the file both find it', async () => {
    await stranger.goto(await copied(page, button(page, 'Copiar enlace público')));
    await expect(verdict(stranger)).toContainText(sha256(file));
    await expect(verdict(stranger)).not.toContainText(company.name);

    await stranger.goto(`${TIMESTAMP}?section=check`);
    const writes = recordWrites(stranger);
    await chooseFileIn(stranger, 'quieres comprobar', file, 'copia.dwg');
    await expect(heading(stranger, 'Este archivo tiene sello de tiempo')).toBeVisible();
    expect(writes).toEqual([['/api/contracts/timestamp/verify', ...onlyItsHash]]);
    expect(await download(stranger, 'Descargar sello (.tsr)')).toEqual(token.bytes);
    await chooseFileIn(stranger, 'quieres comprobar', file.subarray(1), 'copia.dwg');
    await expect(heading(stranger, 'No tenemos sellos de este archivo')).toBeVisible();
  });

  await test.step('it is valid, and no constancia', async () => {
    await tab(stranger, 'Constancia').click();
    await checkToken(stranger, token.bytes, file);
    await expect(verdict(stranger)).toContainText('válido, que no es una constancia NOM-151');
    await checkToken(stranger, token.bytes, file.subarray(1));
    await expect(heading(stranger, 'El sello es de otro archivo')).toBeVisible();
    const broken = Buffer.from(token.bytes);
    broken[broken.length - 1] ^= 1;
    await checkToken(stranger, broken, file);
    await expect(heading(stranger, 'El sello está alterado o dañado')).toBeVisible();
  });

  await test.step('openssl accepts it, by the command on the screen', async () => {
    needsTools('openssl');
    const cwd = scratchFolder();
    writeFileSync(path.join(cwd, token.name), token.bytes);
    const root = await link(page, 'certificado raíz (root.pem)').getAttribute('href');
    writeFileSync(
      path.join(cwd, 'root.pem'),
      await app.ok('GET', new URL(root!, app.url).pathname),
    );
    const [program, ...args] = (await copied(page, button(page, 'Copiar comando'))).split(' ');
    expect(program).toBe('openssl');
    expect(execFileSync(program, args, { cwd, stdio: 'pipe' }).toString()).toContain(
      'Verification: OK',
    );
  });
});

test('on plain HTTP a huge file can be cancelled midway, and the next one is stamped', async ({
  app,
  company,
  playwright,
}) => {
  const args = launchOptions.args.map((flag) =>
    flag.replace('MAP *', 'MAP rubrica.test 127.0.0.1, MAP *'),
  );
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const huge = path.join(scratchFolder(), 'respaldo.iso');
  try {
    const origin = app.url.replace('127.0.0.1', 'rubrica.test');
    const page = await browser.newPage(DESKTOP);
    await page.goto(origin + TIMESTAMP);
    expect(await page.evaluate(() => [isSecureContext, 'subtle' in crypto])).toEqual([
      false,
      false,
    ]);
    await button(page, 'Iniciar sesión para sellar').click();
    await logIn(page, company);
    await expect(page).toHaveURL(origin + TIMESTAMP);

    // Sparse, and larger than any buffer that a page could hold.
    writeFileSync(huge, '');
    truncateSync(huge, 5000 * MEGABYTE);
    const writes = recordWrites(page);
    await page.getByLabel('quieres sellar').setInputFiles(huge);
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]\d?$/);
    await button(page, 'Cancelar').click();

    const file = randomBytes(100);
    await chooseFileIn(page, 'quieres sellar', file, 'nota.txt');
    await expect(verdict(page)).toContainText(sha256(file));
    expect(writes).toHaveLength(1);
  } finally {
    await browser.close();
    rmSync(huge, { force: true });
  }
});

test('real constancias show as NOM-151 by a typed hash, and other tokens as what they are', async ({
  page,
  watch,
}) => {
  needsCorpus();
  await page.goto(`${TIMESTAMP}?section=nom151`);
  for (const [name, hash] of [
    ['advantage-2018.tsr', '6533901d156ca462d0a40380d5bc0a2264b0333b66de701268f5b2ab745f973e'],
    ['advantage-2021.tsr', 'E5087DF06B81111CDC13D7766E8105189D9C90DF11D34CA0A045108046F4CD78 '],
  ]) {
    await checkToken(page, corpusFile(`nom151/${name}`), hash);
    await expect(heading(page, 'Constancia NOM-151 válida para este hash')).toBeVisible();
    await expect(verdict(page)).toContainText(/Advantage/i);
  }

  const hello = corpusFile('timestamps/hello.txt');
  for (const [name, headline] of [
    ['sha384', 'El sello coincide, pero su autoridad no es de confianza'],
    ['sha512', 'El sello coincide, pero su autoridad no es de confianza'],
    ['no-embedded-cert', 'No pudimos comprobar la firma del sello'],
    ['invalid-signature', 'El sello está alterado o dañado'],
  ]) {
    await checkToken(page, corpusFile(`timestamps/sigstage-${name}.tsr`), hello);
    await expect(heading(page, headline)).toBeVisible();
  }

  watch.expectError(/422/);
  await checkToken(page, hello, hello);
  await expect(page.getByRole('alert')).toContainText('no es un sello de tiempo');
});

test('a look-up shows masked names, calls a partial version one, and stays calm about nothing', async ({
  app,
  company,
  page,
  watch,
}) => {
  const signers = ['Ana Muñoz', 'Luis Peña'].map((name, index) => ({
    index,
    name,
    email: newEmail(),
    signPlace: placeAt(index),
  }));
  const sent = await app.send(company, { name: 'Convenio reservado', signers });
  await app.sign(sent.signers[0]);
  const partial = await app.current(company, sent);
  await app.sign(sent.signers[1]);
  const details = await app.completed(company, sent);

  await page.goto(`${VERIFY}?hash=${details.currentSha256}`);
  await expect(heading(page, 'Tenemos registro de este documento firmado')).toBeVisible();
  await expect(verdict(page)).toContainText(/A\*+ M\*+.*L\*+ P\*+/);
  await expect(page.locator('body')).not.toContainText(/Muñoz|Peña|reservado|@example/);

  const writes = recordWrites(page);
  await chooseFileIn(page, 'sin subirlo', partial, 'parcial.pdf');
  await expect(verdict(page)).toContainText(/versión parcial.*parcial\.pdf.*1 de 2 firmas/);
  expect(writes).toEqual([]);
  await page.goBack();
  await expect(heading(page, 'Tenemos registro de este documento firmado')).toBeVisible();
  await expect(page.getByLabel('Hash SHA-256')).toHaveValue(details.currentSha256);

  await tab(page, 'Firma').click();
  await page.getByLabel('Folio de la firma').fill(details.signers[0].signature.id);
  await page.keyboard.press('Enter');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'La firma que buscaste' }),
  ).toContainText(/A\*+ M/);

  watch.expectError(/404/);
  for (const query of [
    `hash=${details.originalSha256}`,
    `signature=${sent.id}`,
    `timestamp=${sent.id}`,
  ]) {
    await page.goto(`${VERIFY}?${query}`);
    await expect(verdict(page)).toContainText('No tenemos registro');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await link(page, 'verifica el archivo').click();
  await expect(page.getByText('Arrastra el PDF firmado')).toBeVisible();
});

test('a signer lists their documents on a phone, after a mailed code', async ({
  app,
  company,
  open,
  watch,
}) => {
  const email = newEmail('ana+creditos');
  let sent;
  for (let number = 1; number <= 11; number += 1) {
    sent = await app.send(company, {
      name: `Contrato ${number}`,
      signers: [{ index: 0, email }],
    });
  }
  await app.sign(sent.signers[0]);
  await app.completed(company, sent);

  const page = await open(PHONE);
  await page.goto(SEARCH);
  await page.getByLabel('Correo electrónico').fill(`${email.toUpperCase()} `);
  await button(page, 'Enviar código').tap();
  const code = codeIn(await app.mailbox.take(email, /código/));

  watch.expectError(/400/);
  await page.getByLabel('Código de verificación').fill(code === '000000' ? '111111' : '000000');
  await button(page, 'Ver mis documentos').tap();
  await expect(page.getByRole('alert')).toContainText('El código no es correcto');
  await page.reload();
  await page.getByLabel('Código de verificación').fill(code);
  await button(page, 'Ver mis documentos').tap();

  const rows = page.locator('tbody tr');
  await expect(rows).toHaveCount(10);
  await expect(rows.first()).toContainText(/Contrato 11.*Financiera Norte.*Completado.*Firmaste/);
  await link(page, 'Contrato 11').tap();
  await expect(verdict(page)).toContainText('La firma que buscaste');
  await page.goBack();
  await button(page, 'Página siguiente').tap();
  await expect(rows).toHaveText([/Contrato 1Financiera Norte.*En firma.*Falta tu firma/]);

  await button(page, 'Salir').tap();
  await page.reload();
  await expect(page.getByLabel('Correo electrónico')).toHaveValue('');
});
