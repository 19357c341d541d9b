import { jest } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError } from '@rubrica/shared/api';
import { client } from '../api/client';
import {
  enterCode,
  INVITE,
  openLink,
  OTHER_INVITE,
  press,
  reachConfirmation,
  SIGNER_TOKEN,
  registry,
  world,
} from '../test/signer-harness';
import { signerView } from '../test/views';

afterEach(() => jest.restoreAllMocks());

async function returnAfter(minutes) {
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + minutes * 60_000);
  await act(async () => document.dispatchEvent(new Event('visibilitychange')));
}

test.each([
  [null, 'No hay token proporcionado'],
  ['not.a-token', 'Token inválido'],
])('the token %p gives its message and a way home', (token, title) => {
  openLink(token);
  expect(screen.getByRole('heading', { name: title })).toBeVisible();
  expect(screen.getByRole('link', { name: 'Volver al inicio' })).toHaveAttribute('href', '/');
});

test('a refused link may be cut or dead, and says what to do about each', async () => {
  client.get = () => Promise.reject(new ApiError('invite_invalid', '', { status: 401 }));
  openLink();
  expect(await screen.findByText(/Pide uno nuevo a quien te lo envió/)).toHaveTextContent(
    'puede que esté incompleto',
  );
});

test('opening the link, as a mail scanner does, asks for no code', async () => {
  openLink();
  await screen.findByRole('heading', { name: 'Financiera Sol, S.A. te envió un documento' });
  expect(world.posts['sign/code']).not.toHaveBeenCalled();
});

test('coming back from the mail app in a new tab finds the code field waiting', async () => {
  openLink();
  await press('Enviar código');
  await screen.findByLabelText('Código de verificación');
  sessionStorage.clear();
  openLink();

  await userEvent.click(await screen.findByLabelText('Código de verificación'));
  await userEvent.paste('En 20 minutos vence tu código: 048213.');
  expect(screen.getByRole('button', { name: /^Reenviar código en \d+ s$/ })).toBeDisabled();
  await press('Verificar código');

  expect(await screen.findByRole('heading', { name: 'Lee el documento' })).toBeVisible();
  expect(world.posts['sign/code']).toHaveBeenCalledTimes(1);
  expect(world.posts['sign/code/verify']).toHaveBeenCalledWith({ code: '048213' });
});

test('the state that comes with the code is shown without asking for it again', async () => {
  const view = { ...world.view, document: { ...world.view.document, name: 'Con el código' } };
  world.posts['sign/code/verify'].mockResolvedValue({ token: SIGNER_TOKEN, view });
  openLink();
  await enterCode();
  expect(await screen.findByText(/^Con el código/)).toBeVisible();

  openLink();
  expect(await screen.findByText(new RegExp(`^${world.view.document.name}`))).toBeVisible();
});

test('an installation without mail says that none was sent', async () => {
  registry.installation.sendsMail = false;
  openLink();
  await press('Enviar código');
  expect(await screen.findByText(/No se envió ningún correo/)).toBeVisible();
});

test.each([
  ['sms', 'No se envió ningún SMS'],
  ['whatsapp', 'No se envió ningún mensaje de WhatsApp'],
])('an installation with mail and no %s says that none was sent', async (channel, words) => {
  Object.assign(world.view.signer, { email: null, address: '+525512345678', channel });
  openLink();
  await press('Enviar código');
  expect(await screen.findByText(words, { exact: false })).toBeVisible();
  expect(screen.getByRole('main')).not.toHaveTextContent('correo');
});

test.each(['sign/code', 'sign/code/verify'])('a link corrected before %s says so', async (path) => {
  world.posts[path].mockRejectedValue(new ApiError('invite_invalid', '', { status: 401 }));
  openLink();
  await (path === 'sign/code' ? press('Enviar código') : enterCode());
  expect(await screen.findByText('Este enlace dejó de funcionar')).toBeVisible();
});

test('a code too old for the other documents leads to a new one, and then to them', async () => {
  world.view = signerView({ signer: { status: 'signed' } });
  world.pending = () => Promise.reject(new ApiError('sitting_expired', '', { status: 403 }));
  openLink();
  await enterCode();
  await press('Ver mis documentos pendientes');
  await press('Pedir un código nuevo');
  world.pending = async () => ({ items: [], total: 0 });
  await enterCode();
  expect(await screen.findByText('No tienes documentos por firmar')).toBeVisible();
});

test('a wrong code is named beside the field', async () => {
  const refusal = new ApiError('code_invalid', 'El código no es correcto', { status: 400 });
  world.posts['sign/code/verify'].mockRejectedValue(refusal);
  openLink();
  await enterCode();
  await screen.findByRole('alert');
  expect(screen.getByRole('textbox')).toHaveAccessibleDescription('El código no es correcto');
});

test('the token is renewed before its last two minutes, and not sooner than needed', async () => {
  openLink();
  await enterCode();
  await screen.findByRole('heading', { name: 'Lee el documento' });

  await returnAfter(60);
  expect(world.posts['sign/refresh']).not.toHaveBeenCalled();
  await returnAfter(50);
  expect(world.posts['sign/refresh']).toHaveBeenCalledTimes(1);
  await returnAfter(60);
  expect(screen.getByRole('heading', { name: 'Lee el documento' })).toBeVisible();
});

test('a token that ran out in the background leads back to the code', async () => {
  openLink();
  await enterCode();
  await screen.findByRole('heading', { name: 'Lee el documento' });
  await returnAfter(119);
  expect(screen.getByText(/Tu sesión terminó/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Enviar código' })).toBeEnabled();
});

test.each(['.', ').', ',', '!', '*', '_', '>', '…', '.Gracias', ' '])(
  'a link followed by %p opens',
  async (tail) => {
    const get = jest.spyOn(client, 'get');
    openLink(INVITE + tail);
    await screen.findByRole('button', { name: 'Enviar código' });
    expect(get.mock.calls.map(([, { token }]) => token)).toEqual([INVITE]);
  },
);

describe('on a shared phone', () => {
  const asksForCode = () => screen.findByRole('button', { name: 'Enviar código' });
  const revive = () =>
    act(async () => window.dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));

  test('another invite removes the pass and the drawing, and nothing else', async () => {
    sessionStorage.setItem('unrelated', 'kept');
    await reachConfirmation();
    openLink(OTHER_INVITE);
    await asksForCode();
    expect(Object.keys(sessionStorage)).toEqual(['unrelated']);
    openLink();
    expect(await asksForCode()).toBeVisible();
  });

  test('a page that Back revives after another invite asks for a code', async () => {
    await reachConfirmation();
    sessionStorage.clear();
    sessionStorage.setItem('rubrica:signer:someone-else:pass', '{}');
    await revive();
    expect(await asksForCode()).toBeVisible();
    expect(Object.keys(sessionStorage)).toEqual([]);
  });

  test('a page that Back revives after any other site keeps the drawing', async () => {
    await reachConfirmation();
    await revive();
    await press('Firmar documento');
    expect(await screen.findByRole('dialog', { name: 'Solicitud de firma' })).toBeVisible();
  });

  test('Salir forgets the signer, even with a renewal on its way', async () => {
    let renew;
    world.posts['sign/refresh'].mockReturnValue(new Promise((resolve) => (renew = resolve)));
    world.view = signerView({ signer: { status: 'signed' } });
    openLink();
    await enterCode();
    await screen.findByRole('button', { name: 'Salir' });
    await returnAfter(110);
    expect(world.posts['sign/refresh']).toHaveBeenCalledTimes(1);
    await press('Salir');
    await act(async () => renew({ token: SIGNER_TOKEN }));

    expect(await asksForCode()).toBeVisible();
    expect(screen.queryByText(/Tu sesión terminó/)).toBeNull();
    expect(Object.keys(sessionStorage)).toEqual([]);
  });
});
