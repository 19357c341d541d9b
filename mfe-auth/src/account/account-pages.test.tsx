import { loadRegistry } from '@rubrica/shared/api';
import { AppProviders } from '@rubrica/shared/federation';
import { ok, refusal, tokenFor, serveStubApi } from '@rubrica/shared/test';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ForgotPasswordPage } from './forgot-password-page';
import { LoginPage } from './login-page';
import { RegisterPage } from './register-page';
import { ResetPasswordPage } from './reset-password-page';

const api = serveStubApi();

beforeEach(async () => {
  Object.assign(api.registry.installation, { sendsMail: true, signupOpen: true });
  await loadRegistry();
});

function open(Page: React.ComponentType, url = '/') {
  history.replaceState(null, '', url);
  render(<Page />, { wrapper: AppProviders });
}

const email = () => screen.getByLabelText('Correo electrónico');
const password = () => screen.getByLabelText('Contraseña');

test('an empty login names both fields and asks the server nothing', async () => {
  open(LoginPage);
  await userEvent.click(screen.getByRole('button', { name: 'Iniciar sesión' }));
  expect(await screen.findByText('Escribe un correo válido')).toBeVisible();
  expect(password()).toHaveAccessibleDescription('Escribe tu contraseña');
  expect(api.calls).toEqual([]);
});

test('a wrong password shows under its field and keeps what was typed', async () => {
  api.on('POST /identity/user/login', refusal('wrong_password'));
  open(LoginPage);
  await userEvent.type(email(), 'Ana.Ruiz@example.com');
  await userEvent.type(password(), 'otra{Enter}');

  await screen.findByRole('alert');
  expect(password()).toHaveAccessibleDescription('Tu contraseña no es correcta');
  expect(email()).toHaveValue('Ana.Ruiz@example.com');
  expect(JSON.parse(api.calls[0].body)).toEqual({
    email: 'ana.ruiz@example.com',
    password: 'otra',
  });
});

test('a closed installation offers no registration', () => {
  api.registry.installation.signupOpen = false;
  open(LoginPage);
  open(RegisterPage);
  expect(screen.queryByRole('link', { name: 'Regístrate' })).toBeNull();
  expect(screen.queryByRole('button', { name: 'Crear cuenta' })).toBeNull();
  expect(screen.getByText('El registro está cerrado en esta instalación')).toBeVisible();
});

test.each([
  [true, 'Revisa tu correo'],
  [false, 'No se envió ningún correo'],
])('with sendsMail %s, recovery says %s', async (sendsMail, message) => {
  api.registry.installation.sendsMail = sendsMail;
  api.on('POST /identity/user/password/forgot', ok(''));
  open(ForgotPasswordPage);
  await userEvent.type(email(), 'ana@example.com{Enter}');
  expect(await screen.findByText(message)).toBeVisible();
});

test.each([
  ['no token', '', 'No hay token proporcionado', 0],
  ['a garbled token', '?token=a.b.c', 'Token inválido', 0],
  ['a used token', `?token=${tokenFor()}`, 'Token inválido', 1],
])('the reset page with %s leads back to login', async (_, search, title, calls) => {
  api.on('POST /identity/user/password/validate', refusal('reset_invalid'));
  open(ResetPasswordPage, `/reset-password/validate${search}`);
  expect(await screen.findByRole('heading', { name: title })).toBeVisible();
  expect(api.calls).toHaveLength(calls);
  await userEvent.click(screen.getByRole('button', { name: 'Volver al inicio' }));
  expect(location.pathname).toBe('/');
});
