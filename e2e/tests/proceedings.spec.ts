import { expect, test } from '../support/test';
import { unzipSync } from 'fflate';
import { checkBothWidths } from '../support/both-widths';
import {
  button,
  detailsOf,
  downloadNamed,
  fillTemplate,
  heading,
  link,
  LIST,
  NEW_DOCUMENT,
  sendFilled,
  sidebar,
} from '../support/screens';
import { newEmail } from '../../server/test/support/client';
import { LOAN, newTemplate, PROCEEDING } from '../../server/test/support/templates';

const PROCEEDINGS = `${LIST}/proceeding/list`;
const CASE = 'Crédito de María Núñez';

const item = (scope, name: string) => scope.getByRole('listitem', { name, exact: true });

async function saveProceeding(page, label: string, name: string, number: string) {
  await page.getByLabel('Nombre', { exact: true }).fill(name);
  await page.getByLabel('Número de solicitud').fill(number);
  await button(page, label).click();
}

test('a proceeding goes from its creation to one ZIP of its evidence', async ({
  app,
  company,
  admin: page,
  watch,
}) => {
  watch.expectError(/409.*proceeding/, /Failed to load resource.*evidence/);
  const dialog = page.getByRole('dialog');
  const documents = page.getByRole('list', { name: 'Documentos' });
  const template = await newTemplate(app, company);
  const note = await app.finished(company, { name: 'Pagaré de María' });
  await app.send(company, { name: 'Carta de otro cliente' });

  await test.step('it is created, and edited', async () => {
    await link(sidebar(page), 'Expedientes').click();
    await button(page, 'Crear mi primer expediente').click();
    await app.send(company, { name: 'Contrato de Pedro', numeroSolicitud: 'SOL-1' });
    await saveProceeding(page, 'Crear expediente', 'Crédito', 'SOL-1');
    await checkBothWidths(page, 'new proceeding', dialog.getByText('Ya hay un expediente'));
    await saveProceeding(page, 'Crear expediente', 'Crédito', 'SOL-2');
    await checkBothWidths(page, 'empty proceeding', heading(page, 'Este expediente está vacío'));

    await button(page, 'Editar').click();
    await saveProceeding(page, 'Guardar cambios', 'Crédito', '');
    await expect(page.getByText('Sin número')).toBeVisible();

    await button(page, 'Editar').click();
    await saveProceeding(page, 'Guardar cambios', CASE, 'SOL-3');
    await expect(heading(page, CASE)).toBeVisible();
    await expect(page.getByText('SOL-3')).toBeVisible();
  });
  const url = page.url();
  const id = url.split('/').at(-1);

  await test.step('documents are put in it, and one is taken out', async () => {
    await button(page, 'Agregar uno existente').click();
    await expect(item(dialog, 'Contrato de Pedro')).toContainText('En otro expediente');
    await button(item(dialog, 'Carta de otro cliente'), 'Agregar').click();
    await checkBothWidths(page, 'document picker', button(dialog, 'Agregado'));
    await dialog.getByLabel('Buscar documentos').fill('pagare');
    await expect(dialog.getByRole('listitem')).toHaveCount(1);
    await button(dialog, 'Agregar').click();
    await expect(button(dialog, 'Agregado')).toBeFocused();
    await button(dialog, 'Listo').click();

    await expect(button(page, 'Eliminar')).toBeHidden();
    await button(item(documents, 'Carta de otro cliente'), 'Quitar del expediente').click();
    await button(page, 'Sí, quitar').click();
    await expect(page.getByText('1 de 1 documento completado')).toBeVisible();
    await expect(link(page, 'Nuevo documento')).toHaveAttribute(
      'href',
      `${NEW_DOCUMENT}?proceeding=${id}`,
    );
  });

  const contract = await test.step('a template is sent into it, and signed', async () => {
    await link(page, 'Usar un template').click();
    await link(page, 'Usar').click();
    await fillTemplate(page, {
      people: { Acreditado: { name: 'María Núñez', email: newEmail() } },
      values: { Monto: '$50,000' },
    });
    const sent = await sendFilled(page);
    await page.goto(url);
    await checkBothWidths(page, 'proceeding', page.getByText('Falta la firma de María Núñez'));

    await app.sign(sent.signers[0]);
    await expect(page.getByText('2 de 2 documentos completados')).toBeVisible();
    const entries = page.getByRole('region', { name: 'Actividad' }).getByRole('listitem');
    await expect(entries.first()).toContainText('El expediente quedó completo');
    await expect(
      entries.filter({ hasText: 'María Núñez firmó' }).getByRole('link'),
    ).toHaveAttribute('href', detailsOf(sent));
    return sent;
  });

  await test.step('a download that is cut says so, and a whole one has everything', async () => {
    const whole = await app.ok('GET', `${PROCEEDING}/${id}/evidence`, company);
    const saved = [];
    page.on('download', (file) => saved.push(file));
    const cuts = [
      (route) => route.abort('connectionreset'),
      // As a proxy does that ends the answer cleanly.
      (route) => route.fulfill({ contentType: 'application/zip', body: whole.subarray(0, -9) }),
    ];
    for (const cut of cuts) {
      let hold;
      const held = new Promise((resolve) => (hold = resolve));
      await page.route('**/evidence', hold, { times: 1 });
      await button(page, 'Descargar evidencia').click();
      await expect(page.getByText('Estamos reuniendo los archivos')).toBeVisible();
      await cut(await held);
      await expect(page.getByText('La descarga se cortó')).toBeVisible();
    }

    const { name, bytes } = await downloadNamed(page, 'Descargar evidencia');
    expect([name, saved.length]).toEqual([`${CASE} (expediente).zip`, 1]);
    const members = Object.entries(unzipSync(bytes));
    const ending = (end) => members.filter(([path]) => path.endsWith(end)).map(([, file]) => file);
    expect(ending('.pdf').map((file) => Buffer.from(file))).toEqual([
      await app.current(company, note),
      await app.current(company, contract),
    ]);
    expect(ending('.zip')).toHaveLength(2);
  });

  await test.step('a document links its template, and is filed in a new proceeding', async () => {
    await link(item(documents, LOAN.name), LOAN.name).click();
    await expect(link(page, LOAN.name)).toHaveAttribute('href', `/templates/${template.id}`);
    await expect(link(page, CASE)).toBeVisible();
    await button(page, 'Quitar del expediente').click();
    await button(page, 'Sí, quitar').click();
    await button(page, 'Agregar a un expediente').click();
    await button(dialog, 'Nuevo expediente').click();
    await saveProceeding(page, 'Crear expediente', 'Provisional', '');
    await expect(link(page, 'Provisional')).toBeVisible();
    await button(page, 'Quitar del expediente').click();
    await button(page, 'Sí, quitar').click();
    await button(page, 'Agregar a un expediente').click();
    await button(item(dialog, CASE), 'Elegir').click();
    await expect(link(page, CASE)).toBeVisible();

    await link(page, 'Ver sus documentos').click();
    const rows = page.getByRole('table').locator('tbody tr');
    await expect(rows).toHaveText([/Contrato de crédito.*Solicitud SOL-3/]);
    await button(page, `Quitar filtro: Template: ${LOAN.name}`).click();
    await expect(rows).toHaveCount(4);
  });

  await test.step('the list filters and exports, and an empty one is deleted', async () => {
    await link(sidebar(page), 'Expedientes').click();
    await checkBothWidths(page, 'proceedings', link(page, 'Provisional'));
    await page.getByLabel('Estado').selectOption('Completado');
    await expect(page.getByRole('table').getByRole('link')).toHaveText([CASE]);
    const { bytes } = await downloadNamed(page, 'Exportar CSV');
    const [, ...lines] = bytes.toString().trim().split('\r\n');
    expect(lines).toEqual([expect.stringContaining(`${id},${CASE},SOL-3,Completado,2,2,`)]);

    await page.goBack();
    await link(page, 'Provisional').click();
    await button(page, 'Eliminar').click();
    await button(page, 'Sí, eliminar').click();
    await expect(page).toHaveURL(PROCEEDINGS);
    await expect(page.getByRole('table').getByRole('link')).toHaveText([CASE, 'Solicitud SOL-1']);
  });
});
