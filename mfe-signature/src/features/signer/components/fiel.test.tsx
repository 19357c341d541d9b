import { jest } from '@jest/globals';
import { verify } from 'node:crypto';
import { act, cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError } from '@rubrica/shared/api';
import { ERRORS } from '@rubrica/shared/contracts';
import { client } from '../api/client';
import { fileOf, makeFiel, PASSWORD, prepare, sha256, SHOWN, supplyWorkers } from '../test/fiel';
import { enterCode, enterSigningCode, openLink, press, SAVED, world } from '../test/signer-harness';
import { signerView } from '../test/views';

const own = makeFiel();
const [CER, KEY] = [fileOf(own.cer, 'mi.cer'), fileOf(own.key, 'mi.key')];
const REQUEST = fileOf('no es un certificado', 'mi.req');
const NEWER = Buffer.concat([SHOWN, Buffer.from(' y una firma')]);

let workers, current, prepareFiel, saveFiel;

beforeEach(() => {
  workers = supplyWorkers();
  current = SHOWN;
  world.view = signerView({ signer: { kinds: ['fiel'] } });
  client.getFile = jest.fn(async () => ({
    blob: new Blob([current]),
    header: () => sha256(current).toString('hex'),
  }));
  prepareFiel = world.posts['sign/prepare/fiel'] = jest.fn(async (form) => {
    if (form.get('sha256') !== sha256(current).toString('hex')) throw refusal('document_changed');
    return prepare(current, own.cer);
  });
  saveFiel = world.posts['sign/save/fiel'] = jest.fn(async () => SAVED);
});

const refusal = (code) => new ApiError(code, ERRORS[code][1], { status: ERRORS[code][0] });
const certificateSlot = () => screen.findByLabelText('Certificado (.cer)');
const keySlot = () => screen.findByLabelText('Llave privada (.key)');
const passwordField = () => screen.getByLabelText('Contraseña de la llave privada');
const signed = () => screen.findByRole('dialog', { name: 'Firma generada exitosamente' });
const running = () => workers.filter(({ isRunning }) => isRunning);
async function put(slot, ...files) {
  const input = await slot();
  await act(async () => fireEvent.change(input, { target: { files } }));
  await waitFor(() => expect(screen.getByText('Abrir e.firma')).toBeEnabled());
}

async function reachSigning() {
  openLink();
  await enterCode();
  await press('Continuar');
}

async function unlock(password = PASSWORD) {
  await userEvent.clear(passwordField());
  await userEvent.type(passwordField(), `${password}{Enter}`);
}

async function openFiel() {
  await put(certificateSlot, KEY, REQUEST, CER);
  await screen.findByText('GLORIA HERNANDEZ');
  await unlock();
  await screen.findByText(/Tu e.firma está abierta/);
}

async function sign() {
  await press('Firmar documento');
  await press('Firmar');
}

function expectSignatureOver(file) {
  const signature = Buffer.from(saveFiel.mock.lastCall[0].get('signature'), 'base64');
  const attributes = Buffer.from(prepare(file, own.cer).toSign, 'base64');
  expect(verify('sha256', attributes, own.publicKey, signature)).toBe(true);
}

test('a FIEL stays open while the signing code is typed, and signs only after it', async () => {
  world.view = signerView({ signer: { kinds: ['fiel'], signingCode: 'needed' } });
  await reachSigning();
  await openFiel();
  await sign();
  await screen.findByLabelText('Código de firma');
  expect(prepareFiel).not.toHaveBeenCalled();
  await enterSigningCode();
  await signed();
  expectSignatureOver(SHOWN);
});

test('a FIEL signs, sends only its certificate, stores nothing and closes', async () => {
  await reachSigning();
  expect(screen.queryByRole('tablist')).toBeNull();
  const stored = JSON.stringify([{ ...sessionStorage }, { ...localStorage }]);
  const field = passwordField();
  await openFiel();
  expect(field).toHaveValue('');
  expect(running()).toHaveLength(1);
  await sign();

  expect(await signed()).toHaveTextContent('HEGG560427AB1');
  expectSignatureOver(SHOWN);
  const [form] = saveFiel.mock.lastCall;
  expect([...form.keys()].sort().join()).toBe(
    'cer,geolocation,sha256,signInAllPages,signature,viewer',
  );
  expect(Buffer.from(await form.get('cer').arrayBuffer())).toEqual(own.cer);
  expect(JSON.stringify([{ ...sessionStorage }, { ...localStorage }])).toBe(stored);
  expect(running()).toHaveLength(0);
});

test('a key saved in the same file as the certificate is not sent with it', async () => {
  const pem = (label, der) =>
    `-----BEGIN ${label}-----\n${der.toString('base64')}\n-----END ${label}-----\n`;
  const both = fileOf(
    pem('ENCRYPTED PRIVATE KEY', own.key) + pem('CERTIFICATE', own.cer),
    'mi.pem',
  );
  await reachSigning();
  await put(certificateSlot, both);
  await put(keySlot, both);
  await unlock();
  await sign();
  await signed();
  expect(Buffer.from(await prepareFiel.mock.lastCall[0].get('cer').arrayBuffer())).toEqual(own.cer);
});

test('e.firma is a tab beside drawing, and no worker starts until it is chosen', async () => {
  world.view = signerView({ signer: { kinds: ['graphic', 'fiel'] } });
  await reachSigning();
  expect(workers).toHaveLength(0);
  await userEvent.click(screen.getByRole('tab', { name: 'e.firma' }));
  await openFiel();
  await userEvent.click(screen.getByRole('tab', { name: 'Dibujar' }));
  await userEvent.click(screen.getByRole('tab', { name: 'e.firma' }));
  expect(screen.getByText(/Tu e.firma está abierta/)).toBeVisible();

  openLink();
  expect(await certificateSlot()).toHaveAccessibleDescription('Sin elegir');
  expect(workers[0].isRunning).toBe(false);
});

test.each([
  [['graphic'], true],
  [['graphic', 'fiel'], false],
])('there is no e.firma for kinds %j when acceptsFiel is %s', async (kinds, acceptsFiel) => {
  world.view = signerView({ signer: { kinds }, acceptsFiel });
  await reachSigning();
  expect(screen.getAllByRole('tab').map((tab) => tab.textContent)).toEqual([
    'Dibujar',
    'Escribir',
    'Subir imagen',
  ]);
});

test('a document for FIEL alone waits until the company sets it up', async () => {
  world.view = signerView({ signer: { kinds: ['fiel'] }, acceptsFiel: false });
  await reachSigning();
  expect(screen.getByText(/Financiera Sol, S.A. todavía tiene que terminar/)).toBeVisible();
  world.view = signerView({ signer: { kinds: ['fiel'] } });
  await press('Comprobar de nuevo');
  expect(await certificateSlot()).toBeEnabled();
});

test('without WebCrypto the page asks for https', async () => {
  Object.defineProperty(window, 'crypto', { value: {} });
  await reachSigning();
  expect(screen.getByText(/conexión segura \(https\)/)).toBeVisible();
  expect(workers).toHaveLength(0);
});

test('each mistake has its message, and can be mended in place', async () => {
  await reachSigning();
  await press('Abrir e.firma');
  expect(screen.getAllByRole('alert')).toHaveLength(3);
  expect(await certificateSlot()).toHaveFocus();

  await put(certificateSlot, KEY);
  await screen.findByText(ERRORS.fiel_files_swapped[1]);
  await put(keySlot, CER);
  await put(certificateSlot, REQUEST);
  await screen.findByText(ERRORS.fiel_cer_invalid[1]);
  expect(await keySlot()).toHaveAccessibleDescription(/al revés/);
  await put(keySlot, CER, KEY, KEY);
  await screen.findByText(/Elegiste varias llaves/);

  await put(keySlot, fileOf(makeFiel().key, 'otra.key'));
  await unlock('otra');
  await screen.findByText(ERRORS.fiel_password[1]);
  expect(passwordField()).toHaveValue('otra');
  await unlock();
  await screen.findByText(ERRORS.fiel_key_mismatch[1]);

  await put(keySlot, KEY);
  await press('Abrir e.firma');
  await screen.findByText(/Tu e.firma está abierta/);
  expect(prepareFiel).not.toHaveBeenCalled();
});

test('files dropped anywhere go to their slots', async () => {
  await reachSigning();
  for (const file of [KEY, CER]) {
    const dataTransfer = { types: ['Files'], files: [file] };
    await act(async () => fireEvent.drop(document.body, { dataTransfer }));
  }
  await screen.findByText('GLORIA HERNANDEZ');
  expect(await keySlot()).toHaveAccessibleDescription('mi.key');
});

test('dates and identity are warned about, and the server decides', async () => {
  world.view = signerView({ signer: { kinds: ['fiel'], rfc: 'HEGG560427AB1' } });
  const old = makeFiel({ rfc: 'CACX7605101P8', notAfter: '2021-05-16T03:00:00Z' });
  prepareFiel.mockRejectedValue(refusal('fiel_expired'));
  await reachSigning();
  expect(screen.getByText(/pide la e.firma con el RFC HEGG560427AB1/)).toBeVisible();
  await put(keySlot, fileOf(old.cer, 'a.cer'), fileOf(old.key, 'a.key'));
  expect(await screen.findByText(/venció el 15 de mayo de 2021/)).toBeVisible();
  expect(screen.getByText(/es de otra persona/)).toBeVisible();

  await unlock();
  await sign();
  expect(await screen.findByRole('alert')).toHaveTextContent(ERRORS.fiel_expired[1]);
});

test('files that wait for the worker to download are shown as being read', async () => {
  await reachSigning();
  const { hear } = workers[0];
  const held = [];
  workers[0].hear = (call) => held.push(call);
  fireEvent.change(await keySlot(), { target: { files: [CER, KEY] } });
  expect(await certificateSlot()).toHaveAccessibleDescription('Leyendo...');
  expect(screen.getByText('Abrir e.firma')).toBeDisabled();

  workers[0].hear = hear;
  held.forEach(hear);
  expect(await screen.findByText('GLORIA HERNANDEZ')).toBeVisible();
});

test('a worker that did not download is tried again with the next pick', async () => {
  workers.areReachable = false;
  await reachSigning();
  await put(certificateSlot, CER);
  await screen.findByText(/No pudimos cargar el lector/);
  workers.areReachable = true;
  await openFiel();
  expect(running()).toHaveLength(1);
});

test('a changed document is read again, and the FIEL stays open', async () => {
  await reachSigning();
  await openFiel();
  current = NEWER;
  await sign();
  await screen.findByText(ERRORS.document_changed[1]);
  await press('Continuar');
  await sign();
  await signed();
  expect(saveFiel).toHaveBeenCalledTimes(1);
  expectSignatureOver(NEWER);
});

test('after a reload the file that was read is fetched again to check against', async () => {
  await reachSigning();
  openLink();
  await openFiel();
  await sign();
  await signed();
  expect(client.getFile).toHaveBeenCalledTimes(2);
  expectSignatureOver(SHOWN);
});

test('after a reload a file that is not the one read is shown, not signed', async () => {
  await reachSigning();
  openLink();
  await openFiel();
  current = NEWER;
  prepareFiel.mockResolvedValue(prepare(NEWER, own.cer));
  await sign();
  await screen.findByText(ERRORS.document_changed[1]);
  expect(saveFiel).not.toHaveBeenCalled();
});

test('a preparation of another file is not signed', async () => {
  prepareFiel.mockResolvedValue(prepare(NEWER, own.cer));
  await reachSigning();
  await openFiel();
  await sign();
  expect(await screen.findByRole('alert')).toHaveTextContent('No firmamos');
  expect(saveFiel).not.toHaveBeenCalled();
});

test('a lost answer sends the same signature again, without a new preparation', async () => {
  saveFiel.mockRejectedValueOnce(new ApiError('network', ''));
  await reachSigning();
  await openFiel();
  await sign();
  await signed();
  expect(prepareFiel).toHaveBeenCalledTimes(1);
  expect(saveFiel).toHaveBeenCalledTimes(2);
});

test('a preparation that expired is made again, once', async () => {
  saveFiel.mockRejectedValue(refusal('fiel_not_prepared'));
  await reachSigning();
  await openFiel();
  await sign();
  const alert = await within(screen.getByRole('dialog')).findByRole('alert');
  expect(alert).toHaveTextContent(ERRORS.fiel_not_prepared[1]);
  expect(prepareFiel).toHaveBeenCalledTimes(2);
});

test.each([
  ['asking for another', () => press('Usar otra e.firma')],
  ['leaving the page', () => act(async () => window.dispatchEvent(new Event('pagehide')))],
  ['the end of the session', cleanup],
])('%s ends the worker that held the key', async (_, leave) => {
  await reachSigning();
  await openFiel();
  await leave();
  expect(workers[0].isRunning).toBe(false);
  expect(screen.queryByText('GLORIA HERNANDEZ')).toBeNull();
});

test('leaving the page forgets a password that was only typed', async () => {
  await reachSigning();
  await put(certificateSlot, KEY, CER);
  await userEvent.type(passwordField(), PASSWORD);
  await act(async () => window.dispatchEvent(new Event('pagehide')));
  expect(passwordField()).toHaveValue('');
});

test('a certificate that the server refuses leads to choosing another, not to signing again', async () => {
  prepareFiel.mockRejectedValueOnce(refusal('fiel_revoked'));
  await reachSigning();
  await openFiel();
  await sign();
  await screen.findByText(ERRORS.fiel_revoked[1]);
  expect(screen.queryByRole('button', { name: 'Firmar' })).toBeNull();
  await press('Elegir otra');
  expect(await certificateSlot()).toHaveAccessibleDescription('Sin elegir');
  expect(workers[0].isRunning).toBe(false);

  await openFiel();
  await sign();
  await signed();
});
