import { expect, test } from '../support/test';
import type { Locator, Page } from '@playwright/test';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import { pdftotext } from '../../server/src/evidence/test/tools';
import { placeAt, SIGNING } from '../../server/test/support/client';
import {
  lineAt,
  LOAN,
  newTemplate,
  PROCEEDING,
  TEMPLATES,
} from '../../server/test/support/templates';
import { checkBothWidths } from '../support/both-widths';
import {
  button,
  chooseFile,
  detailsOf,
  expectPainted,
  fillerOf,
  fillPerson,
  fillTemplate,
  heading,
  link,
  NEW_DOCUMENT,
  ONE_OFF,
  sendFilled,
  signerGroup,
} from '../support/screens';

const ANA = { name: 'Ana Muñoz', email: 'ana.envios@example.com' };
const CURP = 'HEGG560427MVZRRL04';

const unfold = (page: Page, name: string) => page.getByRole('button', { name }).click();
const printed = (page: Page, name: string) => page.getByRole('img', { name });
const read = (app, { token }, { id }) =>
  app.ok('GET', `${SIGNING}/document/${id}/details`, { token });

async function expectProblem(control: Locator, problem: RegExp) {
  await expect(control).toBeFocused();
  await expect(control).toHaveAccessibleDescription(problem);
}

test('a one-off PDF is laid out, filled, sent into a proceeding and kept as a template', async ({
  admin: page,
  app,
  company,
}) => {
  const { token } = company;
  const json = { name: 'Crédito de Ana', numeroSolicitud: 'S-42' };
  const proceeding = await app.ok('POST', PROCEEDING, { token, json });
  await page.goto(`${ONE_OFF}?proceeding=${proceeding.id}`);
  await chooseFile(page, makePdf());
  await expectPainted(page);

  await button(page, 'Continuar').click();
  await expectProblem(page.getByLabel('Rol del firmante 1'), /Falta colocar su firma/);
  await page.getByLabel('Rol del firmante 1').fill('Acreditada');
  await button(page, 'Agregar Firma').click();
  await page.getByRole('radio', { name: 'Tu empresa' }).check();
  await button(page, 'Agregar Texto').click();
  await page.getByLabel('Etiqueta').fill('Monto');
  await checkBothWidths(page, 'layout', button(page, 'Continuar'));
  await button(page, 'Continuar').click();

  await fillTemplate(page, {
    people: { Acreditada: { name: ANA.name, phone: '(55) 1234-5678' } },
    values: { Monto: '$12,000.00' },
  });
  await page.getByLabel('Invitación y códigos por').selectOption('WhatsApp');
  await expect(page.getByText('no tiene WhatsApp configurado')).toBeVisible();
  await button(page, 'Volver a los campos').click();
  await button(page, 'Continuar').click();
  await expect(page.getByText('Expediente: Crédito de Ana')).toBeVisible();
  await checkBothWidths(page, 'fill', printed(page, 'Monto: $12,000.00'));

  const created = await sendFilled(page);
  await checkBothWidths(page, 'sent', page.getByText('no envía nada por WhatsApp'));
  expect(await read(app, company, created)).toMatchObject({
    name: 'contrato',
    proceedingId: proceeding.id,
    signers: [{ email: null, phone: '+525512345678', channel: 'whatsapp', capacity: 'Acreditada' }],
  });
  const file = await app.call('GET', `${SIGNING}/document/${created.id}/filled/file`, { token });
  expect(pdftotext(file.bytes)).toContain('$12,000.00');

  await button(page, 'Guardar como template').click();
  await page.getByLabel('Nombre del template').fill('Crédito simple');
  await button(page, 'Guardar template').click();
  await expect(link(page, 'Ver el template guardado')).toBeVisible();
  const { items } = await app.ok('GET', TEMPLATES, { token });
  const template = await app.ok('GET', `${TEMPLATES}/${items[0].id}`, { token });
  expect(template).toMatchObject({
    name: 'Crédito simple',
    roles: ['Acreditada'],
    documentFields: [{ key: 'monto' }],
  });
  expect(JSON.stringify(template)).not.toMatch(/12,000|5512345678/);

  await link(page, 'Ver documento').click();
  await expect(page).toHaveURL(detailsOf(created));
});

test('the filler names each problem, and keeps what was typed when its template changes', async ({
  admin: page,
  app,
  company,
  watch,
}) => {
  watch.expectError(/status of 4(00|09|22).*advanced-signature\/template$/);
  const { token } = company;
  const debtor = {
    capacity: 'Acreditado',
    signPlace: placeAt(0),
    requiredFields: [{ key: 'curp', label: 'CURP', type: 'curp', place: lineAt(1) }],
  };
  const guarantor = { capacity: 'Aval', signPlace: placeAt(1) };
  const seated = (...roles) => roles.map((role, index) => ({ ...role, index }));
  const documentFields = [{ key: 'monto', label: 'Monto', place: { ...lineAt(0), w: 100, h: 14 } }];
  const template = await newTemplate(app, company, {
    ...LOAN,
    documentFields,
    signers: seated(debtor, guarantor),
  });
  const send = () => button(page, 'Enviar a firma').click();
  const [amount, curp] = ['Monto', 'CURP'].map((label) => page.getByLabel(label, { exact: true }));
  const name = signerGroup(page, 'Acreditado').getByLabel('Nombre completo');
  await page.goto(fillerOf(template));

  await test.step("the form's own checks", async () => {
    await send();
    await expectProblem(name, /Escribe su nombre/);
    await expect(amount).toHaveAccessibleDescription('Este dato es obligatorio');
    await fillTemplate(page, {
      people: { Acreditado: ANA, Aval: ANA },
      values: { Monto: '12 元' },
    });
    await expect(page.getByText('Este correo ya es el del firmante 1')).toBeVisible();
    await unfold(page, 'Adelantar datos');
    await curp.fill('CANF770131HBCSBR08');
    await unfold(page, 'Orden, recordatorios');
    await page.getByLabel('Vencimiento').selectOption('Vence en 7 días');
    await unfold(page, 'Expediente y referencia');
    await page.getByLabel('número de solicitud').fill('S-7');
    await checkBothWidths(page, 'problems', page.getByText('La CURP no es válida'));
    await curp.fill(CURP.toLowerCase());
    await signerGroup(page, 'Aval').getByLabel('Asignar después').check();
  });

  await test.step("the server's refusals", async () => {
    await send();
    await expectProblem(amount, /No podemos escribir en el PDF: 元/);
    await amount.fill('doce mil pesos '.repeat(30));
    await send();
    await expectProblem(amount, /demasiado largo/);
    await amount.fill('$12,000.00');
    await expect(amount).not.toHaveAttribute('aria-invalid');
  });

  await test.step('a changed template', async () => {
    const start = { key: 'inicio', label: 'Inicio', type: 'date', place: lineAt(2) };
    const json = {
      ...LOAN,
      documentFields: [...documentFields, start],
      signers: seated(guarantor, debtor),
    };
    await app.ok('PUT', `${TEMPLATES}/${template.id}`, { token, json });
    await send();
    await expect(page.getByText('El template cambió mientras lo llenabas')).toBeVisible();
    await expect(name).toHaveValue(ANA.name);
    await fillTemplate(page, { values: { Inicio: '2027-01-31' } });
    await expect(printed(page, 'Inicio: 31/01/2027')).toBeVisible();
  });

  const sent = await read(app, company, await sendFilled(page));
  expect(sent).toMatchObject({
    numeroSolicitud: 'S-7',
    signers: [
      { capacity: 'Aval', status: 'unassigned' },
      { capacity: 'Acreditado', ...ANA },
    ],
  });
  expect(Object.fromEntries(sent.documentFields.map(({ key, value }) => [key, value]))).toEqual({
    monto: '$12,000.00',
    inicio: '2027-01-31',
    curp: CURP,
  });
  expect(Date.parse(sent.expiresAt) - Date.parse(sent.createdAt)).toBe(7 * 86_400_000);
  await button(page, 'Enviar otro').click();
  await expect(name).toHaveValue('');
});

test('a new document takes fields, a phone, rules and another proceeding than a missing one', async ({
  admin: page,
  app,
  company,
  watch,
}) => {
  watch.expectError(/status of 404.*proceeding\/company\/details\/gone/);
  const { token } = company;
  const proceeding = await app.ok('POST', PROCEEDING, { token, json: { name: 'Crédito de Ana' } });
  await page.goto(`${NEW_DOCUMENT}?proceeding=gone`);
  await chooseFile(page, makePdf());
  await fillPerson(page, { ...ANA, phone: '55 1234 5678' });
  await page.getByLabel('Invitación y códigos por').selectOption('SMS');
  await button(page, 'Agregar Firma').click();
  await button(page, 'Agregar CURP').click();
  await page.getByRole('radio', { name: 'Tu empresa' }).check();
  await button(page, 'Agregar Texto').click();

  await expect(page.getByText('Expediente no encontrado')).toBeVisible();
  await button(page, 'Enviar sin este expediente').click();
  await page.getByLabel('Buscar un expediente').fill('ana');
  await checkBothWidths(page, 'new document', page.getByRole('button', { name: 'Crédito de Ana' }));
  await page.getByRole('button', { name: 'Crédito de Ana' }).click();
  await page.getByLabel('Tu referencia').fill('F-1');
  await unfold(page, 'Orden, recordatorios');
  await page.getByLabel('Pedir código de firma').check();

  await button(page, 'Enviar a firma').click();
  await button(page, 'Ver campo').click();
  await expectProblem(page.getByLabel('Valor', { exact: true }), /Escribe el valor/);
  await page.keyboard.type('24 meses');
  await button(page, 'Enviar a firma').click();
  await expect(heading(page, 'contrato')).toBeVisible();

  expect(await read(app, company, { id: page.url().split('/').at(-1) })).toMatchObject({
    externalId: 'F-1',
    proceedingId: proceeding.id,
    requireSigningCode: true,
    documentFields: [{ value: '24 meses', inPdf: true }],
    signers: [{ ...ANA, phone: '+525512345678', channel: 'sms' }],
  });
});
