import { jest } from '@jest/globals';
import { act, cleanup, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError } from '@rubrica/shared/api';
import { ERRORS } from '@rubrica/shared/contracts';
import { hashOf } from '../../../test/files';
import { client } from '../api/client';
import {
  draw,
  enterCode,
  enterSigningCode,
  openLink,
  press,
  registry,
  SAVED,
  world,
} from '../test/signer-harness';
import { COMPANY, signerView } from '../test/views';

const downloadMount = jest.fn();
jest.unstable_mockModule('../wallet/federation', () => ({ downloadMount }));

const SHOWN = Buffer.from('%PDF un contrato');
const NEWER = Buffer.from('%PDF un contrato y una firma');
const SIGNED = { signature: '0xf1', wallet: '0xa1' };
const ACCEPT = 'Aceptar y elegir wallet';

let current, options, mount, unmount, saveWallet;

beforeEach(() => {
  current = SHOWN;
  options = null;
  registry.remotes = [{ name: 'mfe-wallet' }];
  registry.installation.walletConnectProjectId = null;
  world.view = signerView({ signer: { kinds: ['block_chain'] } });
  client.getFile = async () => ({ blob: new Blob([current]), header: () => sha256(current) });
  saveWallet = world.posts['sign/save/blockchain'] = jest.fn(async () => SAVED);
  unmount = jest.fn();
  mount = jest.fn((element, first) => {
    element.textContent = 'Selector';
    options = first;
    return { update: (next) => (options = next), unmount };
  });
  downloadMount.mockReset().mockResolvedValue(mount);
});

const sha256 = (bytes) => hashOf(bytes, 'sha256');
const refusal = (code) => new ApiError(code, ERRORS[code][1], { status: ERRORS[code][0] });
const tabs = () => screen.queryAllByRole('tab').map(({ textContent }) => textContent);
const chooseTab = async (name) => userEvent.click(await screen.findByRole('tab', { name }));
/** Answers the message that the wallet would show. */
const save = () => act(() => options.save(SIGNED).catch(({ message }) => message));

async function reachLastStep(signer) {
  if (signer) world.view = signerView({ signer });
  openLink();
  await enterCode();
  await press('Continuar');
}

async function accept(label = ACCEPT) {
  await press(label);
  await screen.findByText('Selector');
}

test.each([
  [['graphic', 'fiel', 'block_chain'], true, 'Dibujar,Escribir,Subir imagen,e.firma,Wallet'],
  [['graphic', 'fiel', 'block_chain'], false, 'Dibujar,Escribir,Subir imagen,e.firma'],
  [['graphic'], true, 'Dibujar,Escribir,Subir imagen'],
  [['block_chain'], true, ''],
])('%j, with the wallet listed: %s, offers "%s"', async (kinds, isListed, offered) => {
  if (!isListed) registry.remotes = [];
  await reachLastStep({ kinds });
  expect(tabs().join()).toBe(offered);
  expect(downloadMount).not.toHaveBeenCalled();
});

test('the signing code comes before the wallet, which is kept when it is asked for again', async () => {
  await reachLastStep({ kinds: ['block_chain'], signingCode: 'needed' });
  await press(ACCEPT);
  await screen.findByLabelText('Código de firma');
  expect(options.hash).toBeUndefined();
  await enterSigningCode();
  await screen.findByText('Selector');

  saveWallet.mockRejectedValueOnce(refusal('signing_code_required'));
  await save();
  await enterSigningCode();
  await screen.findByText('Selector');
  expect(options.hash).toBe(`0x${sha256(SHOWN)}`);
  expect(world.posts['sign/generate/otp']).toHaveBeenCalledTimes(2);
  expect([mount.mock.calls.length, unmount.mock.calls.length]).toEqual([1, 0]);
});

test('the consent comes before the wallet, which gets the hash, the colours and the project id', async () => {
  registry.installation.walletConnectProjectId = 'our-project';
  await reachLastStep();
  expect(screen.getByText(world.view.consent)).toBeVisible();
  expect(screen.getByText(/no quién eres/)).toHaveTextContent('No se publica nada');
  expect(downloadMount).not.toHaveBeenCalled();

  await accept();
  expect(options).toMatchObject({
    hash: `0x${sha256(SHOWN)}`,
    projectId: 'our-project',
    theme: { primary: COMPANY.primary_color, secondary: COMPANY.secondary_color },
  });
});

test('the signature goes with the choices and the latest name, and ends in no dialog', async () => {
  await reachLastStep({ kinds: ['block_chain'], name: null, canSignAllPages: true });
  await userEvent.click(screen.getByLabelText('Firmar en todas las páginas'));
  await accept();
  await userEvent.type(screen.getByLabelText(/Tu nombre completo/), ' Ana  Luz');
  world.view = signerView({ signer: { status: 'signed' } });
  await save();

  expect(saveWallet.mock.calls).toEqual([
    [
      {
        sign: '0xf1',
        wallet: '0xa1',
        name: 'Ana Luz',
        sha256: sha256(SHOWN),
        viewer: 'shown',
        signInAllPages: true,
        geolocation: { withheld: 'refused' },
      },
    ],
  ]);
  expect(screen.getByText('Ya firmaste este documento')).toBeVisible();
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(unmount).toHaveBeenCalledTimes(1);
});

test('a changed document is read and accepted again, with the same wallet', async () => {
  await reachLastStep();
  await accept();
  current = NEWER;
  saveWallet.mockRejectedValueOnce(refusal('document_changed'));
  await save();
  expect(await screen.findByText(ERRORS.document_changed[1])).toBeVisible();
  expect(options.hash).toBeUndefined();

  await press('Continuar');
  await accept();
  expect(options.hash).toBe(`0x${sha256(NEWER)}`);
  expect(mount).toHaveBeenCalledTimes(1);
  expect(unmount).not.toHaveBeenCalled();
});

test('bytes that are not what the server says of them are never offered to the wallet', async () => {
  client.getFile = async () => ({ blob: new Blob([SHOWN]), header: () => sha256(NEWER) });
  await reachLastStep();
  await press(ACCEPT);
  expect(await screen.findByText(/El archivo que viste no coincide/)).toBeVisible();
  expect(options?.hash).toBeUndefined();
});

test('after a reload, a file that changed meanwhile has to be read', async () => {
  await reachLastStep();
  current = NEWER;
  openLink();
  await press(ACCEPT);
  expect(await screen.findByText(ERRORS.document_changed[1])).toBeVisible();
  expect(options?.hash).toBeUndefined();
});

test('a dropped save is repeated, and a refusal reaches the wallet in words', async () => {
  await reachLastStep();
  await accept();
  saveWallet.mockRejectedValue(refusal('wallet_mismatch')).mockImplementationOnce(async () => {
    setTimeout(() => window.dispatchEvent(new Event('online')));
    throw new ApiError('network', 'Sin conexión');
  });
  expect(await save()).toBe(ERRORS.wallet_mismatch[1]);
  expect(saveWallet).toHaveBeenCalledTimes(2);
  expect(screen.getByText('Selector')).toBeVisible();
});

test('a signer with no other way is told that the download failed, and can retry', async () => {
  downloadMount.mockRejectedValueOnce(new Error('404'));
  await reachLastStep();
  await press(ACCEPT);
  expect(await screen.findByRole('alert')).toHaveTextContent(/no admite otra forma.*Sol, S\.A\.$/);
  await accept('Reintentar');
});

test('a download that hangs holds up no other way, and mounts nothing too late', async () => {
  let arrive;
  downloadMount.mockReturnValue(new Promise((resolve) => (arrive = resolve)));
  await reachLastStep({ kinds: ['graphic', 'block_chain'] });
  await chooseTab('Wallet');
  await press(ACCEPT);
  await chooseTab('Dibujar');
  await draw();
  await press('Firmar documento');
  await press('Firmar');
  await screen.findByRole('dialog', { name: 'Firma generada exitosamente' });

  cleanup();
  await act(async () => arrive(mount));
  expect(downloadMount).toHaveBeenCalledTimes(1);
  expect(mount).not.toHaveBeenCalled();
});

test('a wallet that is turned off is named, and found once it is back', async () => {
  registry.remotes = [];
  await reachLastStep();
  expect(screen.getByText(/solo se firma con wallet/)).toBeVisible();

  const back = { ...registry, remotes: [{ name: 'mfe-wallet' }] };
  jest.spyOn(globalThis, 'fetch').mockResolvedValueOnce({ ok: true, json: async () => back });
  await press('Comprobar de nuevo');
  await accept();
});
