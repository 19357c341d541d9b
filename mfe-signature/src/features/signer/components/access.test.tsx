import { jest } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError } from '@rubrica/shared/api';
import { client } from '../api/client';
import { enterCode, openLink, press, registry, world } from '../test/signer-harness';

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

test('a dead link says to ask for another', async () => {
  client.get = () => Promise.reject(new ApiError('invite_invalid', '', { status: 401 }));
  openLink();
  expect(await screen.findByText(/Pide uno nuevo a quien te lo envió/)).toBeVisible();
});

test('opening the link, as a mail scanner does, asks for no code', async () => {
  openLink();
  await screen.findByRole('heading', { name: 'Financiera Sol, S.A. te invita a firmar' });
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

test('an installation without mail says that none was sent', async () => {
  registry.installation.sendsMail = false;
  openLink();
  await press('Enviar código');
  expect(await screen.findByText(/No se envió ningún correo/)).toBeVisible();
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
