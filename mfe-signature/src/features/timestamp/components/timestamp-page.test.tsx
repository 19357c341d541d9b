import { jest } from '@jest/globals';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError, contractsApi } from '@rubrica/shared/api';
import { useSession } from '@rubrica/shared/session';
import { COMPANY, USER } from '@rubrica/shared/test';
import { hashOf } from '../../../test/files';
import { provideRegistry } from '../../../test/registry';
import { renderSettled } from '../../../test/render-view';
import { STAMP, TOKEN_CHECK } from '../../../test/stamps';
import { TimestampPage } from './timestamp-page';

const CONTENT = 'Acta de asamblea';

provideRegistry();
const post = (contractsApi.post = jest.fn());

async function show(section, session = { user: USER, company: COMPANY }) {
  post.mockReset();
  useSession.setState({ status: 'loaded', ...session });
  await renderSettled(<TimestampPage />, `/timestamp?section=${section}`);
}

const drop = (label, content = CONTENT) =>
  userEvent.upload(screen.getByLabelText(label), new File([content], 'acta.txt'));

describe('stamping', () => {
  test('a visitor is sent to log in, with the way back', async () => {
    await show('stamp', { user: null, company: null });
    await userEvent.click(screen.getByText('Iniciar sesión para sellar'));
    expect(window.location.pathname).toBe('/');
    expect(window.history.state.usr).toEqual({ wanted: '/timestamp?section=stamp' });
  });

  test('a user with no company is offered to create it', async () => {
    await show('stamp', { user: USER, company: null });
    expect(screen.getByText('Crear mi empresa')).toBeVisible();
  });

  test('a failure is retried with the same hash and key', async () => {
    await show('stamp');
    post.mockRejectedValueOnce(
      new ApiError('timestamp_unavailable', 'No respondió', { status: 503 }),
    );
    post.mockResolvedValue(STAMP);
    await drop(/quieres sellar/);
    await userEvent.click(await screen.findByText('Reintentar'));

    expect(await screen.findByLabelText('Resultado')).toHaveTextContent(
      'No es una constancia NOM-151',
    );
    const [first, second] = post.mock.calls;
    expect(first.slice(0, 2)).toEqual(['timestamp', { hash: hashOf(CONTENT) }]);
    expect(second).toEqual(first);
  });
});

test('an untrusted stamp is found, but dates nothing', async () => {
  await show('check');
  post.mockResolvedValue({ found: true, stamps: [{ ...STAMP, trusted: false }] });
  await drop(/quieres comprobar/);
  const result = await screen.findByLabelText('Resultado');
  expect(result).toHaveTextContent('No podemos asegurar su fecha');
  expect(result).not.toHaveTextContent('ya existía');
});

describe('checking a constancia', () => {
  const hash = hashOf(CONTENT, 'sha512');
  const submit = () => userEvent.click(screen.getByText('Comprobar'));

  beforeEach(async () => {
    await show('nom151');
    post.mockImplementation(async (_, form) => ({
      ...TOKEN_CHECK,
      hashAlgorithm: 'sha512',
      hash,
      matches: form.get('hash') === hash,
    }));
  });

  test("the original is hashed with the token's algorithm, and never sent", async () => {
    await drop(/La constancia/, 'token');
    await drop(/El archivo original/);
    await submit();
    await screen.findByText('Constancia NOM-151 válida para este archivo');
    for (const [, form] of post.mock.calls) expect([...form.keys()]).toEqual(['hash', 'tsrFile']);

    await drop(/El archivo original/, 'Otra acta');
    expect(screen.queryByLabelText('Resultado')).toBeNull();
    await submit();
    await screen.findByText('El sello es de otro archivo');
  });

  test('a typed hash vouches for no file', async () => {
    await drop(/La constancia/, 'token');
    await userEvent.click(screen.getByLabelText(/hash del original/));
    await userEvent.paste(hash);
    await submit();
    const result = await screen.findByLabelText('Resultado');
    expect(result).toHaveTextContent(/válida para este hash.*No vimos el archivo/);
    expect(result).not.toHaveTextContent('este archivo');
  });

  test('a typed hash of another algorithm names the one needed', async () => {
    await drop(/La constancia/, 'token');
    const field = screen.getByLabelText(/hash del original/);
    await userEvent.click(field);
    await userEvent.paste(hashOf(CONTENT));
    await submit();
    expect(await screen.findByRole('alert')).toHaveTextContent('necesita el SHA-512 del original');
    expect(field).toBeInvalid();
  });

  test('a PDF chosen as the constancia is not uploaded', async () => {
    await drop(/La constancia/, '%PDF-1.7');
    await drop(/El archivo original/, 'token');
    await submit();
    expect(await screen.findByRole('alert')).toHaveTextContent('Ese archivo es un PDF');
    expect(post).not.toHaveBeenCalled();
  });

  test('what is missing is asked for', async () => {
    await submit();
    expect(screen.getAllByRole('alert').map(({ textContent }) => textContent)).toEqual([
      'Elige la constancia o el sello',
      'Elige el archivo original, o escribe su hash',
    ]);
  });
});
