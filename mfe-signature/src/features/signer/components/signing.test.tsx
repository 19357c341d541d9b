import { act, fireEvent, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError } from '@rubrica/shared/api';
import {
  draw,
  enterCode,
  openLink,
  press,
  reachConfirmation,
  SAVED,
  sentSignatures,
  world,
} from '../test/signer-harness';
import { PLACE, signerView } from '../test/views';

const signed = () => screen.findByRole('dialog', { name: 'Firma generada exitosamente' });

afterEach(() => delete navigator.geolocation);

test('a signature carries the hash that was read, and the refusal of a location', async () => {
  await reachConfirmation();
  expect(screen.getByText('aaaaaa...aaaa')).toBeVisible();
  expect(screen.getByText(world.view.consent)).toBeVisible();
  expect(screen.queryByLabelText('Firmar en todas las páginas')).toBeNull();
  await press('Firmar');

  const result = await signed();
  world.view = signerView({ document: { signedCount: 1 }, signer: { status: 'signed' } });
  await userEvent.click(within(result).getByRole('button', { name: 'Continuar' }));

  expect(await screen.findByText('1 de 2 firmas')).toBeVisible();
  expect(sentSignatures()).toEqual([
    {
      sha256: 'a'.repeat(64),
      viewer: 'shown',
      method: 'drawn',
      signInAllPages: 'false',
      geolocation: '{"withheld":"refused"}',
    },
  ]);
  expect(JSON.stringify({ ...sessionStorage })).not.toContain('strokes');
});

test('every page and the location are sent when chosen', async () => {
  world.view = signerView({ signer: { canSignAllPages: true } });
  const coords = { latitude: 19.43, longitude: -99.13, accuracy: 20 };
  navigator.geolocation = { getCurrentPosition: (found) => found({ coords }) };
  await reachConfirmation();
  await userEvent.click(screen.getByLabelText('Firmar en todas las páginas'));
  await userEvent.click(screen.getByLabelText(/Incluir mi ubicación/));
  await press('Firmar');
  await signed();
  expect(sentSignatures()).toMatchObject([
    { signInAllPages: 'true', geolocation: JSON.stringify(coords) },
  ]);
});

test('an empty drawing is refused, and so is one that was erased', async () => {
  openLink();
  await enterCode();
  await press('Continuar');
  await press('Firmar documento');
  expect(await screen.findByRole('alert')).toHaveTextContent('Dibuja tu firma');

  await draw();
  expect(screen.queryByRole('alert')).toBeNull();
  await press('Borrar');
  await press('Firmar documento');
  expect(await screen.findByRole('alert')).toHaveTextContent('Dibuja tu firma');
});

test('a double tap sends once', async () => {
  let answer;
  world.posts['sign/save/graphic'].mockReturnValue(new Promise((resolve) => (answer = resolve)));
  await reachConfirmation();
  const button = screen.getByRole('button', { name: 'Firmar' });
  await act(async () => {
    button.click();
    button.click();
  });
  expect(screen.getByRole('button', { name: 'Procesando...' })).toBeDisabled();

  answer(SAVED);
  await signed();
  expect(sentSignatures()).toHaveLength(1);
});

test('the second tap of a double tap that opened the confirmation does not sign', async () => {
  await reachConfirmation();
  await act(async () => fireEvent.click(screen.getByText('Firmar'), { detail: 2 }));
  expect(sentSignatures()).toEqual([]);
});

test('a dropped connection is retried as soon as it is back', async () => {
  world.posts['sign/save/graphic'].mockRejectedValueOnce(new ApiError('network', ''));
  await reachConfirmation();
  await press('Firmar');
  await act(async () => window.dispatchEvent(new Event('online')));
  await signed();
  const [first, second] = sentSignatures();
  expect(second).toEqual(first);
});

test('a mark that is not the one in the PDF is never shown as signed', async () => {
  world.posts['sign/save/graphic'].mockResolvedValue({ ...SAVED, isThisMark: false });
  await reachConfirmation();
  world.view = signerView({ signer: { status: 'signed' } });
  await press('Firmar');
  await screen.findByRole('heading', { name: 'Ya firmaste este documento' });
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a reload keeps the step and the drawing', async () => {
  await reachConfirmation();
  openLink();
  await press('Firmar documento');
  expect(await screen.findByRole('dialog', { name: 'Solicitud de firma' })).toBeVisible();
});

test('a refused token asks for a code again, and keeps the drawing', async () => {
  const refusal = new ApiError('token_expired', '', { status: 401 });
  world.posts['sign/save/graphic'].mockRejectedValueOnce(refusal);
  await reachConfirmation();
  await press('Firmar');
  await screen.findByText(/Tu sesión terminó/);

  await enterCode();
  await press('Firmar documento');
  await press('Firmar');
  expect(await signed()).toBeVisible();
});

test('a document that changed is shown again, and its new hash is the one signed', async () => {
  const refusal = new ApiError('document_changed', 'El documento cambió', { status: 409 });
  world.posts['sign/save/graphic'].mockRejectedValueOnce(refusal);
  await reachConfirmation();
  world.sha256 = 'b'.repeat(64);
  await press('Firmar');
  expect(await screen.findByText('El documento cambió')).toBeVisible();

  await press('Continuar');
  await press('Firmar documento');
  await press('Firmar');
  await signed();
  expect(sentSignatures().map(({ sha256 }) => sha256[0])).toEqual(['a', 'b']);
});

test('when the viewer fails, downloading lets the signer go on, and the evidence says so', async () => {
  world.viewer = 'failed';
  openLink();
  await enterCode();
  expect(await screen.findByRole('button', { name: 'Continuar' })).toBeDisabled();
  await press('Descargar');
  await press('Continuar');
  await draw();
  await press('Firmar documento');
  await press('Firmar');
  await signed();
  expect(sentSignatures()).toMatchObject([{ viewer: 'failed' }]);
});

test('fields are checked before they are sent, and a date is sent as typed', async () => {
  const field = (key, type) => ({ key, type, label: null, place: PLACE, value: null });
  const fields = [field('curp', 'curp'), field('curp', 'curp'), field('constructor', 'date')];
  world.view = signerView({ signer: { fields } });
  const fill = world.posts['document-field/fill/field'];
  openLink();
  await enterCode();
  await press('Continuar');

  const curp = await screen.findByLabelText('CURP');
  await userEvent.type(curp, 'CANF770131HBCSBR08{Enter}');
  expect(curp).toHaveAccessibleDescription(/La CURP no es válida/);
  expect(fill).not.toHaveBeenCalled();

  await userEvent.clear(curp);
  await userEvent.type(curp, 'hegg560427mvzrrl04{Enter}');
  await userEvent.type(await screen.findByLabelText('Constructor'), '2026-03-01');
  await press('Continuar');
  await screen.findByRole('heading', { name: 'Crea tu firma' });
  expect(fill.mock.calls.flat()).toEqual([
    { key: 'curp', value: 'HEGG560427MVZRRL04' },
    { key: 'constructor', value: '2026-03-01' },
  ]);
});

test('declining needs a reason', async () => {
  openLink();
  await enterCode();
  await press('Rechazar');
  await press('Sí, rechazar');
  expect(await screen.findByRole('alert')).toHaveTextContent('Escribe el motivo');

  await userEvent.type(screen.getByLabelText('Motivo'), 'El monto');
  world.view = signerView({ document: { status: 'declined' }, signer: { status: 'declined' } });
  await press('Sí, rechazar');
  await screen.findByRole('heading', { name: 'Rechazaste este documento' });
  expect(world.posts['sign/decline'].mock.calls).toEqual([[{ reason: 'El monto' }]]);
});

test.each([
  ['open', 'waiting', 'Todavía no es tu turno', []],
  ['open', 'signed', 'Ya firmaste este documento', ['Descargar versión actual']],
  ['sealing', 'signed', 'Estamos sellando el documento', []],
  [
    'completed',
    'signed',
    'Documento completado',
    ['Descargar PDF firmado', 'Descargar hoja de evidencia', 'Descargar evidencia (ZIP)'],
  ],
  ['declined', 'pending', 'El documento fue rechazado', []],
  ['cancelled', 'pending', 'El documento fue cancelado', []],
  ['expired', 'pending', 'El documento venció', []],
  ['declined', 'signed', 'El documento fue rechazado', ['Descargar versión actual']],
  ['cancelled', 'signed', 'El documento fue cancelado', ['Descargar versión actual']],
  ['expired', 'signed', 'El documento venció', ['Descargar versión actual']],
])('a document that is %s shows a %s signer "%s"', async (status, own, title, buttons) => {
  const signedAt = own === 'signed' ? SAVED.signedAt : null;
  world.view = signerView({ document: { status }, signer: { status: own, signedAt } });
  openLink();
  await enterCode();
  await screen.findByRole('heading', { name: title });
  expect(screen.queryAllByRole('button').map((button) => button.textContent)).toEqual([
    ...buttons,
    'Salir',
  ]);
});
