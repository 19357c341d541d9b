import { expect, test } from '../support/test';
import { createHash } from 'node:crypto';
import type { Page, Route } from '@playwright/test';
import { ERRORS, walletTypedData } from '@rubrica/shared/contracts';
import { verifyTypedData, Wallet } from 'ethers';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import { eventsOf, newEmail } from '../../server/test/support/client';
import { checkScreen } from '../support/accessibility';
import { DESKTOP, launchOptions, PHONE } from '../support/chromium';
import type { Installation } from '../support/installation';
import {
  button,
  chooseFile,
  expectPainted,
  heading,
  NEW_DOCUMENT,
  signerRow,
  tab,
} from '../support/screens';
import {
  at,
  chooseTyped,
  confirmSignature,
  finishReading,
  openDocument,
  reachMarkStep,
  reachSigning,
  sendTo,
  storedBy,
  walletSecretsIn,
} from '../support/signer';
import {
  accountAt,
  connectStandIn,
  createWallet,
  importKey,
  installWallet,
  signExternally,
  signLocally,
} from '../support/wallet';

const ACCEPT = 'Aceptar y elegir wallet';
const ONLY_WALLET = { kinds: ['block_chain'] };
const SAVE = /sign\/save\/blockchain/;

async function reachWallet(page: Page, app: Installation, signer) {
  await reachSigning(page, app, signer);
  await button(page, ACCEPT).click();
}

async function expectOutcome(page: Page) {
  await expect(page.getByText('Firmaste el ')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** The last signature is this address's, over exactly these bytes, and the final PDF says so. */
async function expectSignedBy(app: Installation, company, sent, address: string, shown: Buffer) {
  const details = await app.completed(company, sent);
  const event = eventsOf(details, 'signed').at(-1);
  const sha256 = createHash('sha256').update(shown).digest('hex');
  const { domain, types, message } = walletTypedData(sha256);
  expect(verifyTypedData(domain, types, message, event.data.walletSignature)).toBe(address);

  const { integrity, signatures } = await app.verify(await app.current(company, sent));
  expect(integrity).toBe('intact');
  const ofWallets = signatures.filter(({ kind }) => kind === 'block_chain');
  expect(ofWallets.map(({ wallet }) => wallet)).toEqual([address]);
  return { event, signature: ofWallets[0] };
}

async function expectNoSecrets(page: Page, app: Installation, wiretap, account) {
  expect(wiretap.sent().includes(account.address)).toBe(true);
  expect(app.log()).toContain('is ready');
  for (const bytes of [wiretap.sent(), Buffer.from(app.log()), await storedBy(page)]) {
    expect(walletSecretsIn(bytes, account)).toEqual([]);
  }
  const stores = await page.evaluate(() => Promise.all([indexedDB.databases(), caches.keys()]));
  expect(stores).toEqual([[], []]);
}

test('a created wallet outlives a changed document, and its key goes nowhere', async ({
  app,
  company,
  phone,
  wiretap,
  watch,
}) => {
  watch.expectError(/409.*sign\/save\/blockchain/);
  const sent = await sendTo(app, company, { name: undefined }, {});
  await phone.context().grantPermissions(['geolocation']);
  await phone.context().setGeolocation({ latitude: 19.43, longitude: -99.13 });
  await reachMarkStep(phone, app, at(wiretap.url, app, sent.signers[0]));
  await tab(phone, 'Wallet').click();
  await phone.getByLabel('Tu nombre completo').fill('Ana Muñoz');
  await checkScreen(phone, 'the consent', button(phone, ACCEPT));
  await expect(button(phone, 'Crear wallet')).toHaveCount(0);

  await button(phone, ACCEPT).click();
  await checkScreen(phone, 'the selector', button(phone, 'Crear wallet'));
  const account = await createWallet(phone);
  await checkScreen(phone, 'the created wallet', button(phone, 'Firmar documento'));
  expect(walletSecretsIn(Buffer.from(account.privateKey), account)).toEqual(['key']);
  expect(walletSecretsIn(await storedBy(phone), account)).toEqual([]);

  await app.sign(sent.signers[1]);
  const newer = await app.current(company, sent);
  await signLocally(phone);
  await expect(phone.getByText(ERRORS.document_changed[1])).toBeVisible();
  await finishReading(phone);
  await phone.getByLabel('Incluir mi ubicación').check();
  await button(phone, ACCEPT).click();
  await expect(phone.getByText('Wallet creada')).toBeVisible();
  await signLocally(phone);
  await expectOutcome(phone);

  const { event, signature } = await expectSignedBy(app, company, sent, account.address, newer);
  expect(event.location).toMatchObject({ latitude: 19.43 });
  expect(signature.name).toBe('Ana Muñoz');
  await expectNoSecrets(phone, app, wiretap, account);
});

test('a sender allows a wallet, and an imported phrase signs over a dropped connection', async ({
  app,
  company,
  admin,
  open,
  wiretap,
  watch,
}) => {
  watch.expectError(/net::ERR_.*sign\/save\/blockchain/);
  await admin.goto(NEW_DOCUMENT);
  await chooseFile(admin, makePdf());
  await admin.getByLabel('Nombre completo').fill('Gloria Hernández');
  await admin.getByLabel('Correo electrónico').fill(newEmail());
  await expectPainted(admin);
  await button(admin, 'Agregar Firma').click();
  await admin.getByRole('checkbox', { name: 'Firma con wallet' }).check();
  await admin.getByRole('checkbox', { name: 'Firma electrónica simple' }).uncheck();
  await admin.getByRole('checkbox', { name: 'e.firma (FIEL)' }).uncheck();
  await button(admin, 'Enviar a firma').click();
  await expect(admin.getByText('Solo con wallet')).toBeVisible();
  const sent = await app.details(company, { id: admin.url().split('/').at(-1) });
  const shown = await app.current(company, sent);

  const { address, privateKey, mnemonic } = Wallet.createRandom();
  const account = { address, privateKey, phrase: mnemonic!.phrase };
  const page = await open();
  await reachWallet(page, app, at(wiretap.url, app, sent.signers[0]));
  await button(page, 'Importar').click();
  await page.getByRole('radio', { name: 'Frase' }).check();
  await page.getByLabel('Frase de recuperación', { exact: true }).fill(account.phrase);
  await button(page.getByRole('dialog'), 'Importar').click();
  await expect(page.getByText('Wallet importada')).toBeVisible();
  expect(walletSecretsIn(await storedBy(page), account)).toEqual([]);

  await page.route(SAVE, (route) => route.abort('connectionreset'), { times: 1 });
  await signLocally(page);
  await expectOutcome(page);
  await expectSignedBy(app, company, sent, address, shown);
  await expectNoSecrets(page, app, wiretap, account);

  await admin.reload();
  await expect(signerRow(admin, 'Gloria Hernández')).toContainText(address);
  await admin.setViewportSize(PHONE.viewport);
  await checkScreen(admin, 'the details', signerRow(admin, 'Gloria Hernández'));
});

test('a browser wallet signs after refusing, disconnecting, and changing chain and account', async ({
  app,
  company,
  phone,
}) => {
  const sent = await sendTo(app, company, ONLY_WALLET);
  const shown = await app.current(company, sent);
  const wallet = await installWallet(phone);
  const rejection = phone.getByText('El usuario rechazó la solicitud');
  await reachWallet(phone, app, sent.signers[0]);

  wallet.rejects = ['eth_requestAccounts'];
  await connectStandIn(phone);
  await expect(rejection).toBeVisible();

  wallet.rejects = ['eth_signTypedData_v4'];
  await connectStandIn(phone);
  await button(phone, 'Firmar').click();
  await checkScreen(phone, 'a refused signature', rejection);

  await wallet.disconnect();
  await expect(phone.getByText('Tu wallet se desconectó')).toBeVisible();
  await expect(button(phone, 'Firmar')).toHaveCount(0);

  Object.assign(wallet, { chainId: 137, rejects: ['wallet_switchEthereumChain'] });
  await connectStandIn(phone);
  await button(phone, 'Firmar').click();
  await expect(rejection).toBeVisible();
  expect(wallet.calls.at(-1)).toBe('wallet_switchEthereumChain');

  wallet.rejects = [];
  await button(phone, 'Firmar').click();
  await checkScreen(phone, 'the signature', phone.getByRole('dialog', { name: 'Firma exitosa' }));
  expect(wallet.chainId).toBe(1);

  // The first account's signature, made but not yet sent, goes with it.
  await wallet.changeAccount(accountAt(1));
  await expect(phone.getByRole('dialog')).toHaveCount(0);
  wallet.isHardware = true;
  await signExternally(phone);
  await expectOutcome(phone);
  await expectSignedBy(app, company, sent, accountAt(1).address, shown);
});

test('on plain HTTP, and after a reload, an imported key signs the same bytes', async ({
  app,
  company,
  playwright,
}) => {
  const sent = await sendTo(app, company, ONLY_WALLET);
  const shown = await app.current(company, sent);
  const args = launchOptions.args.map((flag) =>
    flag.replace('MAP *', 'MAP rubrica.test 127.0.0.1, MAP *'),
  );
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage(DESKTOP);
    const origin = app.url.replace('127.0.0.1', 'rubrica.test');
    await reachWallet(page, app, at(origin, app, sent.signers[0]));
    expect(await page.evaluate(() => 'subtle' in crypto)).toBe(false);
    await page.reload();
    await button(page, ACCEPT).click();
    await importKey(page, accountAt(2).privateKey);
    await signLocally(page);
    await expectOutcome(page);
  } finally {
    await browser.close();
  }
  await expectSignedBy(app, company, sent, accountAt(2).address, shown);
});

test('Back leaves no dialog of the wallet behind', async ({ app, company, phone }) => {
  await reachWallet(phone, app, (await sendTo(app, company, ONLY_WALLET)).signers[0]);
  await button(phone, 'Importar').click();
  await expect(phone.getByRole('dialog')).toBeVisible();
  await phone.goBack();
  await finishReading(phone);
  await button(phone, ACCEPT).click();
  await expect(button(phone, 'Crear wallet')).toBeVisible();
  await expect(phone.getByRole('dialog')).toHaveCount(0);
});

test('nothing of the wallet is downloaded until it is chosen, and drawing outlives its failure', async ({
  app,
  company,
  phone,
  watch,
}) => {
  watch.expectError(/\/embed\/wallet\//);
  const asked: string[] = [];
  phone.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const downloaded = async () => ({
    wallet: asked.some((path) => /wallet/.test(path)),
    runtime: await phone.evaluate(() => '__FEDERATION__' in window),
  });
  await phone.route(/\/embed\//, (route) => route.abort('connectionrefused'));
  await reachMarkStep(phone, app, (await sendTo(app, company, {})).signers[0]);
  await tab(phone, 'Wallet').click();
  await expect(button(phone, ACCEPT)).toBeVisible();
  expect(await downloaded()).toEqual({ wallet: false, runtime: false });

  await button(phone, ACCEPT).click();
  await checkScreen(phone, 'the failure', phone.getByText('puedes elegir otra forma de firmar'));
  expect(await downloaded()).toEqual({ wallet: true, runtime: true });
  await chooseTyped(phone);
  await confirmSignature(phone);
});

test('a signer who has only a wallet is told what fails, and each retry gets further', async ({
  app,
  company,
  phone,
  watch,
}) => {
  watch.expectError(/wallet/);
  const { signers } = await sendTo(app, company, ONLY_WALLET);
  await phone.route(
    /registry\.json/,
    async (route) => {
      const registry = await (await route.fetch()).json();
      const remotes = registry.remotes.filter(({ name }) => name !== 'mfe-wallet');
      await route.fulfill({ json: { ...registry, remotes } });
    },
    { times: 1 },
  );
  await openDocument(phone, app, signers[0]);
  await expect(phone.getByText('solo se firma con wallet')).toBeVisible();
  await finishReading(phone);
  await expect(heading(phone, 'Todavía no se puede firmar')).toBeVisible();
  await button(phone, 'Comprobar de nuevo').click();

  const refuse = (route: Route) => route.abort('connectionrefused');
  const notFound = (route: Route) => route.fulfill({ status: 404, json: {} });
  const troubles = [
    [/wallet-loader/, refuse],
    [/wallet\/mf-manifest/, notFound],
    [/wallet\/remote-entry/, refuse],
    [/wallet\/.*expose_mount/, refuse],
  ] as const;
  for (const [url, fail] of troubles) await phone.route(url, fail);
  for (const [url] of troubles) {
    const failing = phone.waitForRequest(url);
    await button(phone, ACCEPT).or(button(phone, 'Reintentar')).click();
    await failing;
    await expect(button(phone, 'Reintentar')).toBeEnabled();
    await expect(phone.getByRole('alert')).toContainText('no admite otra forma de firmar');
    await phone.unroute(url);
  }
  await button(phone, 'Reintentar').click();
  await expect(button(phone, 'Crear wallet')).toBeVisible();
});
