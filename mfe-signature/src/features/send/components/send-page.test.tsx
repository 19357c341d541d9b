import { jest } from '@jest/globals';
import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError, contractsApi, identityApi } from '@rubrica/shared/api';
import { TRUST_IMPORT_COMMAND } from '@rubrica/shared/contracts';
import * as pdf from '@rubrica/shared/pdf';
import { useSession } from '@rubrica/shared/session';
import { PATHS } from '../../../lib/paths';
import { provideRegistry } from '../../../test/registry';
import { renderView } from '../../../test/render-view';

const BOX = { x: 10, y: 10, w: 160, h: 60, page: 1 };

// The editor has its own tests.
jest.unstable_mockModule('@rubrica/shared/pdf', () => ({
  ...pdf,
  preloadViewer() {},
  LayoutEditor: ({ roles, onChange }) => (
    <button onClick={() => onChange([{ kind: 'mark', id: 1, roleId: roles[0].id, box: BOX }])}>
      Colocar
    </button>
  ),
}));
const { SendPage } = await import('./send-page');

const registry = provideRegistry();
const inspect = jest.fn();
const create = jest.fn();

beforeEach(() => {
  Blob.prototype.arrayBuffer ??= async () => new ArrayBuffer(4);
  inspect.mockReset().mockResolvedValue({ pages: [{ width: 612, height: 792 }], signatures: 0 });
  create.mockReset().mockResolvedValue({ id: 'd1' });
  contractsApi.post = (path, ...rest) => (path.endsWith('/inspect') ? inspect() : create(...rest));
  renderView(<SendPage />, PATHS.create);
});

async function choose(file = new File(['%PDF'], 'Contrato.pdf')) {
  await userEvent.upload(screen.getByLabelText(/Arrastra tu PDF/), file);
}

async function fillIn() {
  await choose();
  await userEvent.click(await screen.findByLabelText('Nombre completo'));
  await userEvent.paste('Ana');
  await userEvent.click(screen.getByLabelText('Correo electrónico'));
  await userEvent.paste('ana@example.com');
  await userEvent.click(screen.getByText('Colocar'));
}

test("the server's refusal of a file is shown at once", async () => {
  inspect.mockRejectedValue(new ApiError('pdf_password', 'El PDF pide contraseña'));
  await choose();
  expect(await screen.findByRole('alert')).toHaveTextContent('El PDF pide contraseña');
});

test('an oversized file is refused without uploading it', async () => {
  await choose(Object.defineProperty(new File([], 'big.pdf'), 'size', { value: 51 * 1024 ** 2 }));
  expect(await screen.findByRole('alert')).toHaveTextContent('El archivo pesa más de 50 MB');
  expect(inspect).not.toHaveBeenCalled();
});

test('an unfinished document is not sent, and the focus goes to what is missing', async () => {
  await choose();
  await userEvent.click(await screen.findByText('Enviar a firma'));
  expect(screen.getByLabelText('Nombre completo')).toHaveFocus();
  expect(screen.getByText('Falta colocar su firma en el documento')).toBeVisible();
  expect(create).not.toHaveBeenCalled();
});

test('a failure loses nothing, and a double click then sends once under the same key', async () => {
  create.mockRejectedValueOnce(new ApiError('network', 'No pudimos conectar'));
  await fillIn();
  await userEvent.click(screen.getByText('Enviar a firma'));
  await screen.findByText('No pudimos conectar');

  const button = screen.getByText('Enviar a firma');
  await act(async () => {
    button.click();
    button.click();
  });
  await waitFor(() => expect(window.location.pathname).toMatch(/details\/d1$/));

  const [[, first], [form, second], ...more] = create.mock.calls;
  expect(more).toEqual([]);
  expect(second.headers['Idempotency-Key']).toBe(first.headers['Idempotency-Key']);
  expect(JSON.parse(form.get('document')).signers).toEqual([
    {
      index: 0,
      name: 'Ana',
      email: 'ana@example.com',
      kinds: ['graphic', 'fiel'],
      signPlace: BOX,
    },
  ]);
});

test('a link asks before it discards the work', async () => {
  await fillIn();
  await userEvent.click(screen.getByText('Firma Avanzada'));
  const leave = await screen.findByText('Salir sin enviar');
  expect(window.location.pathname).toBe(PATHS.create);

  await userEvent.click(leave);
  expect(window.location.pathname).toBe(PATHS.list);
});

test.each([
  ['the same user finds the draft', 'ana', 'ana@example.com'],
  ['another user does not find the draft', 'beto', undefined],
])('after the session ends, %s', async (_, nextUser, email) => {
  function logInAs(id) {
    cleanup();
    useSession.setState({ user: { id } });
    renderView(<SendPage />, PATHS.create);
  }
  logInAs('ana');
  await fillIn();
  act(() => useSession.setState({ user: null }));

  logInAs(nextUser);
  expect(screen.queryByLabelText('Correo electrónico')?.value).toBe(email);
});

test("the lack of SAT's authorities is read afresh, and is prominent when nobody could sign", async () => {
  const serve = (fielAuthorities) => {
    const fresh = { installation: { ...registry.installation, fielAuthorities } };
    globalThis.fetch = async () => ({ ok: true, json: async () => fresh });
  };
  serve('none');
  await choose();
  await screen.findByText(TRUST_IMPORT_COMMAND);
  expect(screen.queryByRole('alert')).toBeNull();

  await userEvent.selectOptions(screen.getByLabelText('Tipo de documento'), 'Pagaré');
  expect(screen.getByRole('alert')).toHaveTextContent(TRUST_IMPORT_COMMAND);
  expect(screen.getByRole('alert')).toHaveTextContent('tendrá que esperar');

  serve('other');
  act(() => void window.dispatchEvent(new Event('visibilitychange')));
  await screen.findByText(/Sí se puede firmar con un certificado de las otras/);
  expect(screen.queryByText(/tendrá que esperar/)).toBeNull();

  serve('sat');
  act(() => void window.dispatchEvent(new Event('visibilitychange')));
  await waitFor(() => expect(screen.queryByText(TRUST_IMPORT_COMMAND)).toBeNull());
});

test('a wallet is offered only where it is installed, is off at first, and weakens a pagaré', async () => {
  const wallet = () => screen.queryByRole('checkbox', { name: /Firma con wallet/ });
  await fillIn();
  expect(wallet()).toBeNull();

  registry.remotes = [{ name: 'mfe-wallet' }];
  await userEvent.selectOptions(screen.getByLabelText('Tipo de documento'), 'Pagaré');
  expect(wallet()).not.toBeChecked();
  expect(screen.queryByText('Este pagaré admite firma con wallet')).toBeNull();
  await userEvent.click(wallet());
  expect(screen.getByText('Este pagaré admite firma con wallet')).toBeVisible();
  registry.remotes = [];
});

async function sent() {
  await userEvent.click(screen.getByText('Enviar a firma'));
  await waitFor(() => expect(create).toHaveBeenCalled());
  return JSON.parse(create.mock.calls[0][0].get('document'));
}

test('a signer can be asked for their identity', async () => {
  await fillIn();
  await userEvent.click(screen.getByLabelText(/^Verificar su identidad antes de firmar/));
  expect((await sent()).signers).toMatchObject([{ requireKyc: true }]);
});

test.each([
  [false, 'r1'],
  [true, undefined],
])('the report of ?kyc= is shown and, removed %p, is sent as %s', async (isRemoved, kycId) => {
  cleanup();
  identityApi.get = async () => ({ standing: 'valid', document: { fields: { name: 'ANA M' } } });
  renderView(<SendPage />, `${PATHS.create}?kyc=r1`);
  await fillIn();
  expect(await screen.findByText('ANA M')).toBeVisible();
  expect(screen.getByText('Documento validado')).toBeVisible();
  if (isRemoved) await userEvent.click(screen.getByLabelText('Quitar la verificación'));
  const [signer] = (await sent()).signers;
  expect([signer.requireKyc, signer.kycId]).toEqual([true, kycId]);
});

test('an exact expiry is sent, and one in the past stops the sending', async () => {
  await fillIn();
  await userEvent.click(screen.getByText('Orden, recordatorios y más'));
  await userEvent.selectOptions(screen.getByLabelText('Vencimiento'), 'En una fecha exacta');
  const choose = (value) =>
    fireEvent.change(screen.getByLabelText('Último día para firmar'), { target: { value } });
  choose('2020-01-01');
  await userEvent.click(screen.getByText('Enviar a firma'));
  expect(screen.getByText('Esa fecha ya pasó')).toBeVisible();
  expect(create).not.toHaveBeenCalled();

  choose('2099-03-01');
  expect((await sent()).expiresAt).toBe(new Date(2099, 2, 1, 23, 59, 59).toISOString());
});
