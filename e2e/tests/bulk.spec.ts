import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { SIGNING } from '../../server/test/support/client';
import {
  BULK,
  lineAt,
  LOAN,
  newTemplate,
  TEMPLATES,
  uploadSheet,
} from '../../server/test/support/templates';
import { checkBothWidths } from '../support/both-widths';
import {
  boundsOf,
  button,
  chooseFileIn,
  detailsOf,
  download,
  heading,
  link,
} from '../support/screens';
import { expect, test } from '../support/test';

/** Enough that the send lasts many times longer than a request. */
const MORE_PEOPLE = 46;

const TEMPLATE = {
  ...LOAN,
  documentFields: [...LOAN.documentFields, { key: 'plaza', label: 'Plaza', place: lineAt(1) }],
};

const excelCsv = (lines: string[]) => Buffer.from(lines.join('\r\n'), 'latin1');
const HEADER = ['Créditos de enero;;;;', ';;;;', 'NOMBRE;Correo electrónico;Celular;Importe;Notas'];
const SHEET = excelCsv([
  ...HEADER,
  'Ana Muñoz;ana.bulk@example.com;;$12,000.00;',
  '<b>Beto</b>;beto@;;$8,000.00;llamar',
  ';;;;',
  'Carla Peña;carla.bulk@example.com;;;',
  'Darío Ibáñez;;55 1234 5678;$3,500.00;',
  ...Array.from(
    { length: MORE_PEOPLE },
    (_, at) => `Cliente ${at};cliente${at}@example.com;;$${at + 1};`,
  ),
]);
const READY = MORE_PEOPLE + 2;

/**
 * A slow browser could reach 'Detener' after the last row. So the send waits from the moment that
 * it starts, unseen by the page, and runs again just before the page's own request stops it.
 */
async function holdUntilStopped(
  page: Page,
  call: (id: string, action: string) => Promise<unknown>,
) {
  let started;
  let isOver = false;
  await page.route(/\/bulk\/[^/]+(\/start|\/stop)?$/, async (route) => {
    const action = route.request().url().split('/').at(-1);
    if (isOver) return route.continue();
    if (action === 'start' && !started) {
      started = await (await route.fetch()).json();
      await call(started.payload.id, 'stop');
    } else if (action === 'stop') {
      await call(started.payload.id, 'start');
      isOver = true;
      return route.continue();
    }
    return started ? route.fulfill({ json: started }) : route.continue();
  });
}

const upload = (page: Page, sheet: Buffer, name: string) =>
  chooseFileIn(page, 'Elige o arrastra tu hoja', sheet, name);
const rowAt = (page: Page, line: number) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: String(line), exact: true }) });
const source = (page: Page, name: string) => page.getByRole('combobox', { name });
const exported = async (page: Page) =>
  parse(await download(page, 'Exportar estas filas'), { bom: true, columns: true });

test('an Excel CSV with faults goes from upload to finished, and leaving loses nothing', async ({
  app,
  admin,
  company,
  watch,
}) => {
  test.slow();
  watch.expectError(
    /status of 422 .*\/bulk$/,
    /status of 409 .*\/start$/,
    /status of 404 .*-templates\/\w+$/,
    /ERR_FAILED .*\/bulk\/\w+$/,
  );
  const template = await newTemplate(app, company, TEMPLATE);
  const dialog = admin.getByRole('dialog');

  await test.step('choose the template and upload', async () => {
    await admin.goto('/templates/bulk');
    await button(admin, 'Subir mi primera hoja').click();
    await source(admin, 'Template').selectOption(LOAN.name);
    await expect(admin).toHaveURL(`/templates/bulk/new?template=${template.id}`);
    await admin.reload();
    expect(String(await download(admin, 'Descargar hoja en blanco'))).toContain('Monto,Plaza');
    await upload(admin, Buffer.from('%PDF-1.7'), 'contrato.csv');
    await checkBothWidths(admin, 'new bulk send', admin.getByText('no es una hoja de cálculo'));
    await upload(admin, SHEET, 'enero.csv');
  });

  await test.step('map what was not recognised', async () => {
    await expect(source(admin, 'Nombre de Acreditado')).toHaveAccessibleDescription(
      'Ejemplo: Ana Muñoz',
    );
    await expect(admin.getByText('Columnas sin usar: «Importe», «Notas»')).toBeVisible();
    await expect(admin.getByText('Elige la columna de «Monto»')).toBeVisible();
    await expect(button(admin, 'Enviar')).toBeDisabled();
    await expect(source(admin, 'RFC')).toBeHidden();
    await button(admin, 'Mostrar 5 datos opcionales').click();
    await expect(source(admin, 'RFC')).toBeVisible();

    await admin.route(/\/bulk\/\w+$/, (route) => route.abort(), { times: 1 });
    await source(admin, 'Monto').selectOption('Importe');
    await button(admin, 'Guardar de nuevo').click();
    await expect(admin.getByText('Elige la columna de «Monto»')).toBeHidden();
    await source(admin, 'Plaza').selectOption('Un valor fijo para todas');
    await admin.getByLabel('Valor fijo de Plaza').pressSequentially('San Luis');
    await source(admin, 'A quien solo tiene teléfono').selectOption('whatsapp');
    await admin.getByLabel('Pedir código de firma').check();
    await expect(button(admin, `Enviar ${READY} documentos`)).toBeEnabled();

    await admin.reload();
    await expect(source(admin, 'Monto')).toHaveAccessibleDescription('Ejemplo: $12,000.00');
    await expect(admin.getByLabel('Valor fijo de Plaza')).toHaveValue('San Luis');
    await checkBothWidths(
      admin,
      'bulk draft',
      admin.getByRole('checkbox', { name: 'Pedir código de firma', checked: true }),
    );
  });

  await test.step('see the faulty rows, by their line in the sheet', async () => {
    await button(admin, 'Con problemas (2)').click();
    await expect(admin.getByRole('rowheader')).toHaveText(['5', '7']);
    await expect(rowAt(admin, 5).getByRole('mark')).toHaveText('beto@');
    await expect(rowAt(admin, 5)).toContainText('<b>Beto</b>');
    await expect(rowAt(admin, 7)).toContainText('Monto: Falta este dato');
    expect(await exported(admin)).toMatchObject([
      { 'Fila original': '5' },
      { NOMBRE: 'Carla Peña' },
    ]);
  });

  await test.step('a template edited meanwhile sends nothing until it is looked at', async () => {
    await button(admin, `Enviar ${READY} documentos`).click();
    await expect(dialog).toContainText('2 filas quedan fuera');
    await checkBothWidths(admin, 'bulk confirmation', dialog.getByText('no tiene WhatsApp'));
    const json = { ...TEMPLATE, name: 'Crédito 2027' };
    await app.ok('PUT', `${TEMPLATES}/${template.id}`, { token: company.token, json });
    await button(dialog, 'Sí, enviar').click();
    await expect(admin.getByText('El template cambió, y no enviamos nada')).toBeInViewport();
    expect((await app.ok('GET', BULK, company)).items).toMatchObject([{ status: 'draft' }]);
  });

  await test.step('start, stop, resume, leave and come back', async () => {
    await button(admin, 'Todas (50)').click();
    await button(admin, `Enviar ${READY} documentos`).click();
    await expect(dialog).toContainText('«Crédito 2027»');
    await holdUntilStopped(admin, (id, action) =>
      app.ok('POST', `${BULK}/${id}/${action}`, { token: company.token, json: {} }),
    );
    await button(dialog, 'Sí, enviar').click();
    await button(admin, 'Detener').click();
    await checkBothWidths(admin, 'stopped bulk send', heading(admin, 'Envío detenido'));
    const [{ counts }] = (await app.ok('GET', BULK, company)).items;
    await expect(admin.getByText(`${counts.sent} de ${READY} documentos enviados`)).toBeVisible();

    await button(admin, 'Reanudar').click();
    await expect(button(admin, 'Detener')).toBeVisible();
    await link(admin.getByLabel('Ruta de navegación'), 'Envíos masivos').click();
    await link(admin, 'enero.csv').click();
    await expect(heading(admin, 'Envío terminado')).toBeVisible({ timeout: 180_000 });
    await expect(admin.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '100');
    expect(await app.ok('GET', `${SIGNING}/all`, company)).toMatchObject({ total: READY });
  });

  await test.step('each sent row has its document and its link', async () => {
    await expect(rowAt(admin, 4)).toContainText('En firma');
    await button(admin, `Enviadas (${READY})`).click();
    await expect(rowAt(admin, 5)).toBeHidden();
    const rows = await exported(admin);
    expect(new Set(rows.map((row) => row['Enlace Acreditado'])).size).toBe(READY);
    const [ana, dario] = rows.map((row) => ({ id: row['Folio del documento'] }));
    await expect(link(admin, 'Ver documento de la fila 4')).toHaveAttribute('href', detailsOf(ana));
    expect(await app.details(company, dario)).toMatchObject({
      requireSigningCode: true,
      signers: [{ name: 'Darío Ibáñez', channel: 'whatsapp' }],
    });
  });

  await test.step('a corrected sheet keeps the plan, and a draft can be discarded', async () => {
    async function correct(email: string, name: string) {
      await button(admin, 'Subir hoja corregida').click();
      await upload(admin, excelCsv([...HEADER, `Beto;${email};;$8,000.00;`]), name);
      await expect(heading(admin, name)).toBeVisible();
    }
    await correct('x'.repeat(200), 'casi.csv');
    expect((await boundsOf(admin.getByRole('mark'))).width).toBeLessThan(300);
    await correct('beto@example.com', 'corregida.csv');
    await expect(button(admin, 'Enviar 1 documento')).toBeEnabled();
    await button(admin, 'Descartar borrador').click();
    await button(dialog, 'Sí, descartar').click();
    await expect(admin.getByRole('table').getByRole('link')).toHaveText(['enero.csv']);
    await checkBothWidths(admin, 'bulk sends', link(admin, 'enero.csv'));
    expect(String(await download(admin, 'Exportar CSV'))).toContain('enero.csv');
    await admin.getByRole('searchbox').fill('febrero');
    await expect(heading(admin, 'No encontramos envíos')).toBeVisible();
  });

  await test.step('deleting a finished send leaves its documents', async () => {
    await button(admin, 'Ver todos').click();
    await link(admin, 'enero.csv').click();
    await button(admin, 'Eliminar envío').click();
    await button(dialog, 'Sí, eliminar').click();
    await expect(heading(admin, 'Aún no tienes envíos masivos')).toBeVisible();
    expect(await app.ok('GET', `${SIGNING}/all`, company)).toMatchObject({ total: READY });
  });

  await test.step('a draft without its template keeps only its rows, and pages', async () => {
    const draft = await uploadSheet(app, company, template, SHEET);
    await app.ok('DELETE', `${TEMPLATES}/${template.id}`, company);
    await admin.goto(`/templates/bulk/${draft.id}?page=9`);
    await expect(admin.getByText('El template se eliminó')).toBeVisible();
    await expect(admin.getByRole('combobox')).toHaveCount(0);
    await expect(admin.getByRole('button', { name: /^(Enviar|Subir)/ })).toHaveCount(0);
    await button(admin, 'Ir a la última página').click();
    await expect(admin.getByText('41–50 de 50')).toBeVisible();
  });
});
