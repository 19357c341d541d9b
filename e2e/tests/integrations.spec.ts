import { SIGNING } from '../../server/test/support/client';
import { isSignedWith, startReceiver } from '../../server/test/support/receiver';
import { checkBothWidths } from '../support/both-widths';
import { ROOT, startInstallation } from '../support/installation';
import { button, copied, download, heading, tab } from '../support/screens';
import { expect, test } from '../support/test';

const testWithLoopback = test.extend<{ receiver: Awaited<ReturnType<typeof startReceiver>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  app: async ({}, use) => {
    const app = await startInstallation(ROOT, { RUBRICA_WEBHOOK_ALLOW_PRIVATE: 'true' });
    await use(app);
    await app.close();
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  receiver: async ({}, use) => {
    const receiver = await startReceiver();
    await use(receiver);
    await receiver.close();
  },
});

testWithLoopback(
  'a webhook is set, tested, fails, and is replayed from its log',
  async ({ app, admin, company, receiver }) => {
    const dialog = admin.getByRole('dialog');
    const address = admin.getByLabel('Dirección del webhook');
    const secretField = admin.getByLabel('Secreto de firma');
    const cancelled = admin.getByRole('row', { name: 'document.cancelled' });
    async function turnOn() {
      await address.fill(receiver.url);
      await button(admin, 'Activar webhook').click();
      await expect(button(admin, 'Enviar prueba')).toBeEnabled();
    }

    await admin.goto('/company2?section=webhook');
    await address.fill('tu.mx');
    await button(admin, 'Activar webhook').click();
    await expect(address).toHaveAccessibleDescription(/Escribe una dirección como/);
    await turnOn();
    await expect(secretField).toHaveAttribute('type', 'password');
    const secret = await copied(admin, button(admin, 'Copiar secreto'));
    await button(admin, 'Enviar prueba').click();
    await expect(admin.getByText('Tu servidor respondió HTTP 204')).toBeVisible();
    expect(isSignedWith(secret, receiver.requests[0])).toBe(true);

    receiver.answer = () => [500];
    await button(admin, 'Enviar prueba').click();
    await expect(admin.getByRole('alert').filter({ hasText: 'La prueba falló' })).toContainText(
      'HTTP 500',
    );

    // Turning it off is the quick way for an event to run out of tries.
    const document = await app.send(company);
    await app.ok('POST', `${SIGNING}/document/${document.id}/cancel`, {
      token: company.token,
      json: {},
    });
    await admin.reload();
    await expect(cancelled).toContainText('Reintentando');
    await expect(cancelled).toContainText('Próximo:');
    await button(admin, 'Desactivar').click();
    await button(dialog, 'Sí, desactivar').click();
    await expect(address).toHaveValue('');
    await checkBothWidths(admin, 'webhook', cancelled);
    await expect(cancelled).toContainText('Falló', { timeout: 120_000 });

    receiver.answer = () => [204];
    await turnOn();
    await button(admin, 'Reenviar fallidos').click();
    await button(dialog, 'Sí, reenviar').click();
    await expect(cancelled).toContainText('Entregado');
    const { id } = await receiver.take('document.cancelled', document.id);

    await button(admin, 'Rotar secreto').click();
    await button(dialog, 'Sí, rotar').click();
    await expect(secretField).not.toHaveValue(secret);

    await button(cancelled, 'document.cancelled').click();
    await expect(dialog.getByRole('listitem').last()).toContainText('Respondió HTTP 500');
    await expect(dialog.locator('pre')).toContainText(document.id);
    await button(dialog, 'Reenviar').click();
    await checkBothWidths(admin, 'delivery', dialog.getByText('El reenvío llegó'));
    const replayed = receiver.accepted('document.cancelled', document.id);
    expect(replayed).toMatchObject([{ id }, { id }]);
    expect(isSignedWith(await secretField.inputValue(), replayed[1])).toBe(true);
    await admin.keyboard.press('Escape');
    await expect(button(cancelled, 'document.cancelled')).toBeFocused();

    await admin.getByLabel('Estado de la entrega').selectOption('Falló');
    await expect(admin).toHaveURL('/company2?section=webhook&state=failed');
    await expect(admin.getByRole('table').getByRole('button')).toHaveText(['webhook.test']);
    expect(
      String(await download(admin, 'Exportar CSV'))
        .trim()
        .split('\n'),
    ).toHaveLength(2);
    await admin.getByLabel('Buscar entregas').fill(document.id);
    await expect(heading(admin, 'No encontramos entregas')).toBeVisible();
  },
);

test('keys rotate with or without a grace, and obey the IP list', async ({
  app,
  admin,
  company,
  watch,
}) => {
  watch.expectError(/status of 4\d\d .*company\/ip$/);
  const dialog = admin.getByRole('dialog');
  const grace = admin.getByText('Las llaves anteriores funcionan hasta');
  const publicKey = admin.getByLabel('Llave pública', { exact: true });
  const shownPair = async () => ({
    'X-Api-Key': await publicKey.inputValue(),
    'X-Api-Secret': await admin.getByLabel('Llave secreta', { exact: true }).inputValue(),
  });
  const statusWith = async (headers) => (await app.call('GET', `${SIGNING}/all`, { headers })).http;
  async function rotate(when: string) {
    await button(admin, 'Rotar llaves').click();
    await dialog.getByRole('combobox').selectOption(when);
    await button(dialog, 'Sí, rotar').click();
    await expect(dialog).toBeHidden();
    return shownPair();
  }

  await admin.goto('/company2?section=keys');
  const first = await shownPair();
  const second = await rotate('En 24 horas');
  await expect(grace).toBeVisible();
  expect(second).not.toEqual(first);
  expect(await Promise.all([first, second].map(statusWith))).toEqual([200, 200]);
  await button(admin, 'Rotar llaves').click();
  await checkBothWidths(admin, 'key rotation', dialog.getByText('El par anterior'));
  await button(dialog, 'Cancelar').click();
  const third = await rotate('De inmediato');
  await expect(grace).toBeHidden();
  expect(await Promise.all([first, second, third].map(statusWith))).toEqual([401, 401, 200]);

  await tab(admin, 'Accesos').click();
  const ips = admin.getByLabel('Direcciones o rangos');
  async function saveIps(text: string, outcome: string) {
    await ips.fill(text);
    await button(admin, 'Guardar IP').click();
    await expect(admin.getByText(outcome, { exact: true })).toBeVisible();
  }
  await saveIps('203.0.113.7\noficina', '«oficina» no es una dirección ni un rango');
  await expect(ips).toHaveValue('203.0.113.7\noficina');
  await saveIps('203.0.113.7', 'Solo 1 en la lista');
  expect(await statusWith(third)).toBe(403);
  await saveIps('203.0.113.7, 127.0.0.0/8', 'Solo 2 en la lista');
  expect(await statusWith(third)).toBe(200);
  await saveIps('', 'Cualquier IP');

  const origins = admin.getByLabel('Orígenes', { exact: true });
  await origins.fill('app.tu.mx/gracias');
  await button(admin, 'Guardar orígenes').click();
  await expect(origins).toHaveValue('https://app.tu.mx');
  await checkBothWidths(admin, 'allow lists', origins);
  expect(await app.ok('GET', '/api/identity/company/', company)).toMatchObject({
    ip: [],
    origin: ['https://app.tu.mx'],
  });
});
