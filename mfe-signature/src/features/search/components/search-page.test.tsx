import { cleanup, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { loadRegistry } from '@rubrica/shared/api';
import { ok, refusal, serveStubApi } from '@rubrica/shared/test';
import { renderView } from '../../../test/render-view';
import { SearchPage } from './search-page';

const FIND = '/contracts/advanced-signature/find/email/ana%2B1%40example.com';
const ROW = {
  name: '<b>Pagaré</b>',
  company: 'Financiera Norte',
  date: '2026-03-01T18:00:00Z',
  status: 'open',
  signerStatus: 'pending',
  signatureId: null,
};

const api = serveStubApi();

beforeEach(async () => {
  await loadRegistry();
  sessionStorage.clear();
  api.registry.installation.sendsMail = true;
  api.on(`POST ${FIND}/code`, ok({ retryAfter: 30 }));
  api.on(`POST ${FIND}/verify`, ({ body }) =>
    JSON.parse(body).code === '123456' ? ok({ token: 'pass' }) : refusal('code_invalid'),
  );
  api.on(`GET ${FIND}`, ok({ items: [ROW], total: 1, page: 1, take: 10 }));
  renderView(<SearchPage />);
});

async function askForCode() {
  await userEvent.type(screen.getByLabelText('Correo electrónico'), 'Ana+1@example.com {Enter}');
  await screen.findByLabelText('Código de verificación');
}

async function enter(code) {
  await userEvent.click(screen.getByLabelText('Código de verificación'));
  await userEvent.paste(code);
  await userEvent.click(screen.getByText('Ver mis documentos'));
}

function reload() {
  cleanup();
  renderView(<SearchPage />);
}

test('a wrong code can be corrected after a reload, and the list is read with its token', async () => {
  await askForCode();
  expect(screen.getByText(/Reenviar código en \d+ s/)).toBeDisabled();
  await enter('654321');
  await screen.findByText('El código no es correcto o ya expiró');

  reload();
  await enter('Tu código es 123456. Dura 20 minutos');
  expect(await screen.findByRole('table')).toHaveTextContent(/<b>Pagaré<\/b>.*Falta tu firma/);
  expect(api.calls.at(-1).headers.authorization).toBe('Bearer pass');

  await userEvent.click(screen.getByText('Salir'));
  reload();
  expect(screen.getByLabelText('Correo electrónico')).toHaveValue('');
});

test('another code can be asked for once the wait is over', async () => {
  api.on(`POST ${FIND}/code`, ok({ retryAfter: 0 }));
  await askForCode();
  api.on(`POST ${FIND}/code`, ok({ retryAfter: 30 }));
  await userEvent.click(await screen.findByText('Reenviar código'));
  expect(await screen.findByText(/Reenviar código en/)).toBeDisabled();
  expect(api.calls).toHaveLength(2);
});

test('without mail it says that nothing was sent', async () => {
  api.registry.installation.sendsMail = false;
  await askForCode();
  expect(screen.getByText('No se envió ningún correo')).toBeVisible();
  expect(screen.queryByText(/le enviamos/)).toBeNull();
});

test('an expired search starts again with the same address', async () => {
  api.on(`GET ${FIND}`, refusal('token_expired'));
  await askForCode();
  await enter('123 456');
  await screen.findByText(/Tu consulta expiró/);
  expect(screen.getByLabelText('Correo electrónico')).toHaveValue('ana+1@example.com');
});
