import type { Page } from '@playwright/test';
import { encryptKeystoreJsonSync, sha256, Wallet } from 'ethers';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { scratchFolder } from '../../server/test/support/scratch';
import { checkScreen } from '../support/accessibility';
import { PHONE } from '../support/chromium';
import { ROOT } from '../support/installation';
import { test as base, expect } from '../support/test';
import {
  accountAt,
  connectStandIn,
  createWallet,
  importKey,
  installWallet,
  PHRASE,
  signExternally,
  signLocally,
  walletButton,
} from '../support/wallet';

const EXAMPLE = path.join(ROOT, 'examples/html');
const HASH = sha256(readFileSync(path.join(EXAMPLE, 'contrato.txt')));
const OTHER_HASH = sha256('0x01');
const TYPING = ['input', 'textInput', 'compositionupdate', 'compositionend'];
const cut = (address: string) => `${address.slice(0, 10)}...${address.slice(-4)}`;

/** `partner` is the address of the HTML example, which runs on an origin of its own. */
const test = base.extend<{ partner: string }>({
  partner: async ({ app, watch }, use) => {
    const env = { RUBRICA_URL: app.url, PORT: '0' };
    const child = spawn(process.execPath, [path.join(EXAMPLE, 'serve.js')], { env });
    const [line] = await once(child.stdout, 'data');
    const url = String(line).match(/http\S+/)![0];
    watch.allowOrigin(url);
    await use(url);
    child.kill();
  },
});

/** The events that reach the document, and what typing lets out. */
async function recordEvents(page: Page) {
  const events: { type: string; detail: Record<string, unknown> }[] = [];
  await page.exposeFunction('record', (event) => events.push(event));
  await page.addInitScript(`
    for (const type of ['rubrica-signed', 'rubrica-cancel', 'rubrica-error', ...${JSON.stringify(TYPING)}])
      document.addEventListener(type, (event) => record({ type, detail: event.detail || event.data }));
  `);
  return events;
}

function deferred() {
  let resolve!: () => void;
  return { promise: new Promise<void>((given) => (resolve = given)), resolve };
}

const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
const expectChecked = (page: Page, address: string) =>
  expect(page.locator('#result')).toHaveText(`El servidor comprobó la firma de ${address}`);

test('a created wallet signs on a phone, comes back from its keystore, and leaks nothing', async ({
  open,
  partner,
}) => {
  const page = await open(PHONE);
  const events = await recordEvents(page);
  const traffic: string[] = [];
  page.on('request', (request) => traffic.push(`${request.url()} ${request.postData()}`));
  page.on('console', (message) => traffic.push(message.text()));
  await page.goto(partner);
  await checkScreen(page, 'selector', walletButton(page, 'Crear wallet'));
  expect(traffic.join()).not.toMatch(/\/(keys|worker)\./);

  const { address, privateKey } = await createWallet(page);
  expect(new Wallet(privateKey).address).toBe(address);
  await expect(walletButton(page, 'Firmar documento')).toBeFocused();
  await expect(page.getByText('se pierde al quitarla, recargar o salir')).toBeVisible();
  await expect(page.getByRole('link', { name: 'el contrato' })).toHaveAttribute('target', '_blank');
  await walletButton(page, 'Cambiar').click();
  await walletButton(page, 'Copiar clave privada').click();
  await checkScreen(page, 'created wallet', page.getByText('Clave privada copiada'));
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(privateKey);

  await page.getByText('Guardar como archivo keystore').click();
  await page.getByLabel('Contraseña del archivo').fill('contraseña larga');
  // The keyboard's own button submits while the end of the form is below the screen.
  async function submitFromAbove() {
    await page.getByRole('dialog').evaluate((element) => element.scrollTo(0, 0));
    await page.locator('form').evaluate((form: HTMLFormElement) => form.requestSubmit());
  }
  await submitFromAbove();
  await expect(page.getByRole('alert')).toHaveText('Las contraseñas no coinciden');
  await expect(page.getByRole('alert')).toBeInViewport();
  await page.getByLabel('Repite la contraseña').fill('contraseña larga');
  const workerHeld = deferred();
  await page
    .context()
    .route('**/worker.*.js', (route) => workerHeld.promise.then(() => route.continue()));
  const downloading = page.waitForEvent('download');
  await submitFromAbove();
  await expect(page.getByRole('progressbar', { name: 'Cifrando el keystore' })).toBeInViewport();
  await expect(walletButton(page, 'Continuar a firmar')).toBeDisabled();
  workerHeld.resolve();
  const keystore = await (await downloading).path();
  await expect(page.getByText('Keystore listo')).toBeInViewport();
  expect(JSON.parse(readFileSync(keystore, 'utf8')).Crypto.kdfparams).toMatchObject({
    n: 131072,
    r: 8,
    p: 1,
  });
  await walletButton(page, 'Continuar a firmar').click();

  await walletButton(page, 'Firmar documento').click();
  await expect(page.getByText(`${HASH.slice(0, 6)}...${HASH.slice(-4)}`)).toBeVisible();
  await walletButton(page, 'Ver completo').click();
  await checkScreen(page, 'confirmation', page.getByText(HASH));
  await page.keyboard.press('Escape');
  await expect(walletButton(page, 'Firmar documento')).toBeFocused();
  await signLocally(page);
  await expectChecked(page, address);

  await page.reload();
  await walletButton(page, 'Importar').click();
  await page.getByRole('radio', { name: 'Keystore' }).check();
  await page.getByLabel('Archivo keystore').setInputFiles(keystore);
  await page.getByLabel('Contraseña del archivo').fill('contraseña larga');
  await checkScreen(page, 'import', dialog(page, 'Importar Wallet'));
  await page.keyboard.press('Enter');
  await signLocally(page);
  await expectChecked(page, address);

  const stored = await page.context().storageState({ indexedDB: true });
  expect(stored).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  const seen = JSON.stringify([traffic, events]);
  expect(seen).not.toContain(privateKey.slice(2));
  expect(seen).not.toContain('contraseña larga');
  expect(events.map(({ type }) => type)).toEqual([
    'rubrica-cancel',
    'rubrica-signed',
    'rubrica-signed',
  ]);
});

test('an imported wallet signs, and a failed save or a new document is handled', async ({
  page,
  partner,
  watch,
}) => {
  const events = await recordEvents(page);
  await installWallet(page);
  await page.goto(partner);
  await importKey(page, '0x1234');
  await expect(page.getByRole('alert')).toHaveText('La clave privada no es válida');
  await expect(page.getByLabel('Clave privada')).toHaveValue('0x1234');
  await page.getByRole('radio', { name: 'Frase' }).check();
  // The last word is composed, as a phone's keyboard does.
  await page.getByLabel('Frase de recuperación').fill(PHRASE.replace('junk', ''));
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', {
    text: 'junk',
    selectionStart: 4,
    selectionEnd: 4,
  });
  await page.keyboard.insertText('junk');
  await dialog(page, 'Importar Wallet').getByRole('button', { name: 'Importar' }).click();
  await expect(page.getByText('0xf39Fd6e5...2266')).toBeVisible();
  await expect(page.getByRole('button', { name: /Conectar/ })).toBeHidden();

  // The example's server refuses a signature of another document.
  watch.expectError(/400.*\/signatures/);
  const widget = page.locator('rubrica-wallet');
  await widget.evaluate((element, hash) => element.setAttribute('hash', hash), OTHER_HASH);
  await signLocally(page);
  await expect(page.getByRole('alert')).toHaveText(/No pudimos guardar tu firma/);
  await checkScreen(page, 'result', walletButton(page, 'Continuar'));
  await widget.evaluate((element) => element.setAttribute('hash', 'abc'));
  await expect(page.getByRole('alert')).toHaveText(/SHA-256 de 64 caracteres/);
  await expect(page.getByRole('dialog')).toBeHidden();

  await widget.evaluate(async (element) => {
    element.removeAttribute('hash');
    Object.assign(element, { file: await (await fetch('contrato.txt')).blob() });
  });
  const { promise: held, resolve: release } = deferred();
  await page.route('**/signatures', (route) => held.then(() => route.continue()));
  await signLocally(page);
  await expect(walletButton(page, 'Procesando...')).toBeDisabled();
  await expect(page.getByText('tu firma se entrega al continuar')).toBeVisible();
  release();
  await expectChecked(page, accountAt(0).address);
  expect(events).toMatchObject([
    { type: 'rubrica-error', detail: { code: 'save_failed' } },
    { type: 'rubrica-error', detail: { code: 'invalid_document' } },
    { type: 'rubrica-signed', detail: { hash: HASH, typedData: { message: { hash: HASH } } } },
  ]);
  expect(JSON.stringify(events)).not.toContain('junk');
});

test('an EIP-6963 wallet signs after a refusal, another chain and another account', async ({
  open,
  partner,
}) => {
  const page = await open(PHONE);
  const wallet = await installWallet(page);
  await page.clock.install();
  await page.goto(partner);
  const alert = page.getByRole('alert');

  wallet.rejects = ['eth_requestAccounts'];
  await connectStandIn(page);
  await expect(alert).toHaveText('El usuario rechazó la solicitud');
  wallet.rejects = ['eth_signTypedData_v4'];
  await connectStandIn(page);
  await walletButton(page, 'Firmar').click();
  await expect(alert).toHaveText(/Error firmando mensaje\s*El usuario rechazó la solicitud/);
  await expect(walletButton(page, 'Crear wallet')).toBeHidden();

  Object.assign(wallet, { rejects: [], chainId: 137, ignores: ['wallet_switchEthereumChain'] });
  await walletButton(page, 'Firmar').click();
  await expect(page.getByText(/el cambio a la red Ethereum/)).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(alert).toHaveText(/no respondió a tiempo/);

  Object.assign(wallet, { ignores: [], account: accountAt(2) });
  await walletButton(page, 'Firmar').click();
  await expect(alert).toHaveText(/no corresponde a la cuenta conectada/);
  expect(wallet.chainId).toBe(1);

  wallet.account = accountAt(0);
  await walletButton(page, 'Firmar').click();
  await checkScreen(page, 'success', dialog(page, 'Firma exitosa').getByText('Desarrollo'));
  for (let press = 0; press < 3; press += 1) await page.keyboard.press('Escape');
  await expect(dialog(page, 'Firma exitosa')).toBeVisible();
  await wallet.changeAccount(accountAt(1));
  await expect(page.getByText(cut(accountAt(1).address))).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();

  await wallet.disconnect();
  await expect(page.getByText('Tu wallet se desconectó.')).toBeVisible();
  wallet.isHardware = true;
  await connectStandIn(page);
  await signExternally(page);
  await expectChecked(page, accountAt(1).address);
});

test('the element recovers from a failed download, and takes a provider', async ({
  page,
  partner,
  watch,
}) => {
  watch.expectError(/remote-entry/);
  await page.route('**/remote-entry.js', (route) => route.abort());
  const wallet = await installWallet(page);
  // As in Safari 15.
  await page.addInitScript('delete ShadowRoot.prototype.adoptedStyleSheets');
  await page.goto(partner);
  await page.locator('rubrica-wallet').evaluate((element) => {
    addEventListener(
      'eip6963:announceProvider',
      (event) =>
        Object.assign(element, { provider: { ...(event as CustomEvent).detail.provider } }),
      { once: true },
    );
    dispatchEvent(new Event('eip6963:requestProvider'));
  });
  await walletButton(page, 'Reintentar').click();
  await walletButton(page, 'Conectar mi wallet').click();
  await expect(walletButton(page, 'Firmar')).toHaveCSS('background-color', 'rgb(10, 125, 85)');
  await signExternally(page);
  await expectChecked(page, wallet.account.address);
});

test('/components signs a sample with a keystore', async ({ admin }) => {
  const { address, privateKey } = accountAt(3);
  const json = encryptKeystoreJsonSync({ address, privateKey }, 'clave', { scrypt: { N: 1024 } });
  await admin.goto('/components');
  await walletButton(admin, 'Importar').click();
  await admin.getByRole('radio', { name: 'Keystore' }).check();
  const file = { name: 'UTC--2026', mimeType: '', buffer: Buffer.from(json) };
  await admin.getByLabel('Archivo keystore').setInputFiles(file);
  const password = admin.getByLabel('Contraseña del archivo');
  await password.fill('otra');
  await password.press('Enter');
  await expect(admin.getByText('La contraseña no es correcta')).toBeVisible();
  await password.fill('clave');
  await password.press('Enter');
  await signLocally(admin);
  await checkScreen(admin, '/components', admin.getByText(address));
});

test('the webpack host on React 18 signs through the federated module', async ({
  page,
  app,
  watch,
}) => {
  const host = path.join(ROOT, 'examples/webpack-host');
  const webpack = path.join(host, 'node_modules/webpack/bin/webpack.js');
  test.skip(!existsSync(webpack) && !process.env.CI, 'run `npm install` in examples/webpack-host');
  const dist = scratchFolder();
  const env = { RUBRICA_URL: app.url };
  execFileSync(process.execPath, [webpack, '--mode=development', '-o', dist], { cwd: host, env });
  const server = createServer(({ url }, response) => {
    const file = url === '/main.js' ? path.join(dist, url) : path.join(host, 'public/index.html');
    response.end(readFileSync(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  try {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    watch.allowOrigin(url);
    await page.goto(url);
    await expect(page.getByRole('heading', { name: 'Firma desde React 18.3.1' })).toBeVisible();
    const { address } = await createWallet(page);
    const sign = walletButton(page, 'Firmar documento');
    expect(
      await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
    ).toBe(0);
    await page.addStyleTag({
      content: '* { text-transform: uppercase } button { background: red !important }',
    });
    await expect(sign).toHaveCSS('background-color', 'rgb(23, 92, 211)');
    await expect(page.getByText('Wallet creada')).toHaveCSS('text-transform', 'none');
    await signLocally(page);
    await expect(page.getByText(`Firmado por ${address}`)).toBeVisible();

    await page.addStyleTag({ content: 'main { visibility: hidden }' });
    await expect(page.getByText('Wallet creada')).toHaveCSS('visibility', 'hidden');
    const types = await fetch(`${app.url}/embed/wallet/mount.d.ts`);
    expect(await types.text()).toContain('export function mount(');
  } finally {
    server.close();
  }
});
