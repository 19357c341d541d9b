import { act, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError } from '@rubrica/shared/api';
import {
  enterCode,
  enterSigningCode,
  openLink,
  press,
  reachConfirmation,
  SAVED,
  sentSignatures,
  world,
} from '../test/signer-harness';
import { PLACE, signerView } from '../test/views';

const BOX = { key: 'acepto_el_aviso', type: 'checkbox', label: null, place: PLACE, value: null };
const box = () => screen.getByLabelText('Acepto el aviso');

async function reachSecondStep(signer) {
  world.view = signerView({ signer });
  openLink();
  await enterCode();
  await press('Continuar');
}

async function reachThirdStep() {
  await reachSecondStep({ fields: [BOX] });
  await userEvent.click(box());
  await press('Continuar');
  await expectStep('Crea tu firma', 2);
}

function travel(delta) {
  return act(
    () =>
      new Promise((resolve) => {
        window.addEventListener('popstate', resolve, { once: true });
        history.go(delta);
      }),
  );
}

async function expectStep(name, entry) {
  await waitFor(() => expect(history.state?.signerStep ?? 0).toBe(entry));
  expect(await screen.findByRole('heading', { name })).toBeVisible();
}

describe("the browser's Back and Forward", () => {
  test('move one step at a time, down to the entry that the link opened', async () => {
    await reachThirdStep();
    await travel(-1);
    await expectStep('Completa tus datos', 1);
    await travel(-1);
    await expectStep('Lee el documento', 0);
    await travel(2);
    await expectStep('Crea tu firma', 2);
  });

  test('stay in step with Atrás and with a reload', async () => {
    await reachThirdStep();
    const entries = history.length;
    await press('Atrás');
    await expectStep('Completa tus datos', 1);
    openLink();
    await expectStep('Completa tus datos', 1);
    expect(history).toHaveLength(entries);
  });

  test('do not skip a field that was changed and not saved', async () => {
    await reachThirdStep();
    await travel(-1);
    await userEvent.click(box());
    await travel(1);
    await expectStep('Completa tus datos', 1);
  });

  test('close the confirmation and keep the step', async () => {
    await reachConfirmation();
    await travel(-1);
    await expectStep('Crea tu firma', 1);
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('wait for a signature being sent, and leave no step behind the outcome', async () => {
    let answer;
    world.posts['sign/save/graphic'].mockReturnValue(new Promise((resolve) => (answer = resolve)));
    await reachConfirmation();
    await press('Firmar');
    await travel(-1);
    await expectStep('Solicitud de firma', 1);

    world.view = signerView({ signer: { status: 'signed' } });
    await act(async () => answer(SAVED));
    await press('Continuar');
    await expectStep('Ya firmaste este documento', 0);
  });
});

test.each([null, 'false'])('a checkbox saved as %p must be ticked to go on', async (value) => {
  const fill = world.posts['document-field/fill/field'];
  await reachSecondStep({ fields: [{ ...BOX, value }] });
  await press('Continuar');
  expect(box()).toHaveAccessibleDescription('Marca esta casilla para continuar');
  expect(box()).toHaveFocus();

  await userEvent.click(box());
  await press('Continuar');
  await expectStep('Crea tu firma', 2);
  expect(fill.mock.calls).toEqual([[{ key: BOX.key, value: 'true' }]]);
});

test('without a viewer the fields are still asked, and only those that are empty', async () => {
  const text = (key, y, value) => ({
    key,
    type: 'text',
    label: null,
    place: { ...PLACE, y },
    value,
  });
  world.viewer = 'failed';
  world.view = signerView({
    signer: { fields: [text('uno', 0, null), text('dos', 100, 'B'), text('tres', 200, null)] },
  });
  openLink();
  await enterCode();
  await press('Descargar');
  await press('Continuar');
  await userEvent.type(screen.getByLabelText('Uno'), 'A{Enter}');
  await userEvent.type(await screen.findByLabelText('Tres'), 'C{Enter}');
  await expectStep('Crea tu firma', 2);
  expect(world.posts['document-field/fill/field'].mock.calls.map(([{ key }]) => key)).toEqual([
    'uno',
    'tres',
  ]);
});

test('a signing code that grew old is asked for again, and the same drawing is sent', async () => {
  world.view = signerView({ signer: { signingCode: 'confirmed' } });
  world.posts['sign/save/graphic'].mockRejectedValueOnce(
    new ApiError('signing_code_required', '', { status: 409 }),
  );
  await reachConfirmation();
  await press('Firmar');
  await enterSigningCode();
  await screen.findByRole('dialog', { name: 'Firma generada exitosamente' });
  const [first, second] = sentSignatures();
  expect(second).toEqual(first);
  expect(world.posts['sign/generate/otp']).toHaveBeenCalledTimes(1);
  expect(world.posts['sign/verify/otp'].mock.calls).toEqual([[{ code: '654321' }]]);
});

test('a signer with more to sign is not sent back to the company', async () => {
  const redirectUrl = 'https://tienda.example/listo';
  world.view = signerView({ signer: { redirectUrl } });
  await reachConfirmation();
  await press('Firmar');
  world.view = signerView({ signer: { redirectUrl, status: 'signed' } });
  world.pending = async () => ({ items: [], total: 1 });
  await press('Continuar');
  await screen.findByRole('button', { name: 'Tienes 1 documento más por firmar' });
  expect(screen.queryByRole('link', { name: /^Volver a/ })).toBeNull();
});

describe('a typed mark', () => {
  const NAME = 'Tu nombre completo (opcional)';
  const TYPED = 'Escribe tu nombre';
  const chooseTyped = () => userEvent.click(screen.getByRole('tab', { name: 'Escribir' }));

  test.each([
    [NAME, TYPED],
    [TYPED, NAME],
  ])('"%s" fills "%s" until that is edited', async (first, second) => {
    await reachSecondStep({ name: null });
    await chooseTyped();
    await userEvent.type(screen.getByLabelText(first), 'Ana');
    expect(screen.getByLabelText(second)).toHaveValue('Ana');
    await userEvent.type(screen.getByLabelText(second), ' M');
    await userEvent.type(screen.getByLabelText(first), 'ís');
    expect(screen.getByLabelText(first)).toHaveValue('Anaís');
    expect(screen.getByLabelText(second)).toHaveValue('Ana M');
  });

  test('is previewed with the image that gets signed', async () => {
    await reachSecondStep({ name: null });
    await chooseTyped();
    await userEvent.type(screen.getByLabelText(TYPED), 'Ana');
    await press('Firmar documento');
    await press('Firmar');
    await screen.findByRole('dialog', { name: 'Firma generada exitosamente' });
    expect(screen.getByAltText('Vista previa del nombre').src).toBe(
      screen.getByAltText('Tu firma').src,
    );
    expect(sentSignatures()).toMatchObject([{ method: 'typed', name: 'Ana' }]);
  });
});
