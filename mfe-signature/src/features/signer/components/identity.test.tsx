import { jest } from '@jest/globals';
import { act, fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError } from '@rubrica/shared/api';
import { draw, enterCode, openLink, press, world } from '../test/signer-harness';
import { PLACE, signerView } from '../test/views';

const REPORT = {
  id: 'r1',
  token: 't',
  widgetUrl: 'https://firma.example/verification?report=r1#t',
};
const NAME = { key: 'nombre', type: 'name', label: null, place: PLACE, value: null };
const ADDRESS = { ...NAME, key: 'domicilio', type: 'address', place: { ...PLACE, y: 200 } };

const heading = (name) => screen.findByRole('heading', { name });
const widget = () => screen.findByTitle('Verificación de identidad');
const become = (kyc, fields = []) => void (world.view = signerView({ signer: { kyc, fields } }));

async function reachIdentity(kyc, fields = []) {
  become(kyc, fields);
  openLink();
  await enterCode();
  await press('Continuar');
}

async function post(message, envelope = {}) {
  const data = { type: 'rubrica:kyc', report: REPORT.id, ...message };
  const from = { origin: location.origin, source: (await widget()).contentWindow, ...envelope };
  await act(async () => fireEvent(window, new MessageEvent('message', { data, ...from })));
}

beforeEach(() => {
  world.posts['sign/start-kyc'] = jest.fn(async () => {
    become('in_progress', world.view.signer.fields);
    return { state: 'in_progress', report: REPORT };
  });
  world.posts['sign/finish-kyc'] = jest.fn(async () => ({ state: world.view.signer.kyc }));
});

test('the widget follows reading, on this origin, at its own height and after a reload', async () => {
  await reachIdentity('needed');
  expect(await widget()).toHaveAttribute('src', '/verification?report=r1#t');
  expect(await widget()).toHaveAttribute('allow', 'camera');
  expect(screen.getByText('Paso 2 de 3')).toBeVisible();
  await post({ event: 'resize', height: 711.2 });
  expect(await widget()).toHaveStyle({ height: '712px' });

  openLink();
  expect(await widget()).toBeVisible();
});

test("only its own frame is heard, and the verdict is the server's", async () => {
  await reachIdentity('needed');
  await post({ event: 'completed' }, { origin: 'https://otro.example' });
  await post({ event: 'completed' }, { source: window });
  await post({ event: 'completed', report: 'r2' });
  expect(world.posts['sign/finish-kyc']).not.toHaveBeenCalled();

  await post({ event: 'completed' });
  expect(world.posts['sign/finish-kyc']).toHaveBeenCalledTimes(1);
  expect(await widget()).toBeVisible();
});

test('a link that expires is renewed, and one that never opened is not', async () => {
  await reachIdentity('needed');
  await post({ event: 'expired' });
  expect(world.posts['sign/start-kyc']).toHaveBeenCalledTimes(1);

  await post({ event: 'ready' });
  const report = { ...REPORT, widgetUrl: `${REPORT.widgetUrl}2` };
  world.posts['sign/start-kyc'].mockResolvedValue({ state: 'in_progress', report });
  await post({ event: 'expired' });
  expect(await widget()).toHaveAttribute('src', '/verification?report=r1#t2');
  await post({ event: 'expired' });
  expect(world.posts['sign/start-kyc']).toHaveBeenCalledTimes(2);
});

test('each prefilled value is shown once, to be confirmed or corrected', async () => {
  await reachIdentity('needed', [NAME, ADDRESS]);
  await widget();
  become('verified', [
    { ...NAME, value: 'ANA MUNOZ', isPrefilled: true },
    { ...ADDRESS, value: 'Reforma 1', isPrefilled: true },
  ]);
  await post({ event: 'completed' });

  const name = await screen.findByLabelText('Nombre completo');
  expect(name).toHaveValue('ANA MUNOZ');
  expect(screen.getByText(/Lo tomamos de tu verificación/)).toBeVisible();
  await userEvent.clear(name);
  await userEvent.paste('ANA MUÑOZ');
  await press('Siguiente');
  expect(await screen.findByLabelText('Domicilio')).toHaveValue('Reforma 1');
  await press('Continuar');
  await heading('Crea tu firma');
  expect(world.posts['document-field/fill/field'].mock.calls).toEqual([
    [{ key: 'nombre', value: 'ANA MUÑOZ' }],
  ]);

  world.view.signer.fields[0] = { ...NAME, value: 'ANA MUÑOZ' };
  openLink();
  expect(await heading('Crea tu firma')).toBeVisible();
});

test('a signer in review is promised a link, and goes on once approved', async () => {
  await reachIdentity('in_review');
  await heading('Estamos revisando tu identidad');
  expect(screen.getByText(/un enlace por correo a ana@example.com/)).toBeVisible();
  expect(world.posts['sign/start-kyc']).not.toHaveBeenCalled();

  become('verified');
  fireEvent(document, new Event('visibilitychange'));
  expect(await heading('Crea tu firma')).toBeVisible();
});

test('a rejected signer gets no second try', async () => {
  await reachIdentity('rejected');
  await heading('No pudimos verificar tu identidad');
  expect(screen.queryByRole('button', { name: /Verificar|Continuar/ })).toBeNull();
});

test("another person's card can be replaced", async () => {
  await reachIdentity('wrong_person');
  await press('Verificar de nuevo');
  expect(await widget()).toBeVisible();
});

test('a verified signer passes over the step, and returns to it if the report is withdrawn', async () => {
  await reachIdentity('verified');
  await draw();
  await press('Firmar documento');
  become('needed');
  world.posts['sign/save/graphic'].mockRejectedValue(
    new ApiError('kyc_required', 'Verifica tu identidad', { status: 409 }),
  );
  await press('Firmar');
  expect(await widget()).toBeVisible();
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a lost answer can be asked for again', async () => {
  await reachIdentity('needed');
  await widget();
  become('in_review');
  world.posts['sign/finish-kyc'].mockRejectedValueOnce(new ApiError('network', 'Sin conexión'));
  await post({ event: 'completed' });
  await press('Reintentar');
  expect(await heading('Estamos revisando tu identidad')).toBeVisible();
});
