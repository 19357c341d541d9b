import { expect, needsTools, test } from '../support/test';
import type { Page } from '@playwright/test';
import { makePdf } from '../../server/src/evidence/test/make-pdf';
import { pdftotext, pyhanko } from '../../server/src/evidence/test/tools';
import { newEmail } from '../../server/test/support/client';
import { newTemplate, TEMPLATES } from '../../server/test/support/templates';
import { checkScreen } from '../support/accessibility';
import { PHONE } from '../support/chromium';
import {
  areaOn,
  boxesOf,
  carry,
  centerOf,
  chooseOwner,
  dragByFinger,
  dropTool,
  goToPage,
  inkIn,
  inspector,
  setting,
} from '../support/editor';
import { drag, type Area } from '../support/places';
import {
  boundsOf,
  button,
  chooseFile,
  copied,
  download,
  expectPainted,
  heading,
  link,
  logIn,
  sidebar,
} from '../support/screens';
import { confirmSignature, drawWithFinger, fillFields, reachSigning } from '../support/signer';

const TURNED = makePdf({
  pages: [
    { rotate: 90 },
    { rotate: 270, entries: '/CropBox [40 60 560 780]' },
    { rotate: 180, width: 500, height: 600 },
  ],
});
const CURP = 'HEGG560427MVZRRL04';

async function save(page: Page, version: number) {
  await button(page, 'Guardar').click();
  await expect(page.getByText(`Guardado · versión ${version}`)).toBeVisible();
}

async function addField(page: Page, tool: string, number: number, spot: number[], label: string) {
  await dropTool(page, tool, number, spot);
  await setting(page, 'Etiqueta').fill(label);
}

test('a template for two roles on rotated pages is sent, filled and signed', async ({
  app,
  admin: page,
  open,
}) => {
  test.slow();
  needsTools('pdftoppm', 'pdftotext', 'pyhanko');

  await test.step('upload a PDF and name its roles', async () => {
    await link(sidebar(page), 'Templates').click();
    await checkScreen(page, 'no templates', link(page, 'Crear mi primer template'));
    await link(page, 'Crear mi primer template').click();
    await chooseFile(page, TURNED);
    await page.getByLabel('Nombre del template').fill('Crédito simple');
    await button(page, 'Agregar rol').click();
    await page.getByLabel('Nombre del rol').first().fill('Aval');
    await page.getByLabel('Nombre del rol').last().fill('Acreditado');
    await button(page, 'Adelantar al rol 2').click();
    await page.getByLabel('Firmar en este orden').check();
    await checkScreen(page, 'the roles', button(page, 'Listo'));
    await button(page, 'Listo').click();
    await expectPainted(page);
  });

  await test.step('place marks and fields', async () => {
    await chooseOwner(page, 'Tu empresa');
    await addField(page, 'Texto', 1, [150, 70], 'Monto del crédito');
    await expect(setting(page, 'Clave')).toHaveValue('monto_del_credito');
    await addField(page, 'Fecha', 1, [370, 70], 'Vence');
    await setting(page, 'Valor predeterminado').fill('2031-05-17');

    await chooseOwner(page, 'Acreditado');
    await addField(page, 'CURP', 1, [150, 130], 'Tu CURP');
    await addField(page, 'Casilla', 1, [370, 130], 'Acepto');
    await dropTool(page, 'Firma', 1, [150, 300]);
    await drag(page, page.locator('[data-corner=se]'), { x: 30, y: 12 });
    await setting(page, 'Repetir en otras páginas').fill('3');
    await button(page, 'Repetir').click();
    await checkScreen(page, 'the editor', button(page, 'Dejar solo este'));

    await goToPage(page, 2);
    await chooseOwner(page, 'Aval');
    await addField(page, 'Domicilio', 2, [200, 90], 'Domicilio del aval');
    await dropTool(page, 'Firma', 2, [400, 220]);
  });

  // For each page, where the screen shows each box.
  const shown: Record<string, Area>[] = [];
  await test.step('save, and measure what the editor shows', async () => {
    const names = [
      [
        'Monto del crédito de Tu empresa',
        'Vence de Tu empresa',
        'Tu CURP de Acreditado',
        'Acepto de Acreditado',
        'Firma de Acreditado',
      ],
      ['Domicilio del aval de Aval', 'Firma de Aval'],
      ['Firma de Acreditado'],
    ];
    for (const [at, onPage] of names.entries()) {
      await goToPage(page, at + 1);
      shown[at] = {};
      for (const name of onPage)
        shown[at][name] = await areaOn(page, at + 1, button(page, `${name}, página ${at + 1}`));
    }
    await save(page, 1);
  });

  const people = [
    {
      role: 'Acreditado',
      name: 'Ana Muñoz',
      email: newEmail(),
      answers: { 'Tu CURP': CURP, Acepto: true },
    },
    {
      role: 'Aval',
      name: 'Luis Peña',
      email: newEmail(),
      answers: { 'Domicilio del aval': 'Av. Juárez 120, Centro, Puebla' },
    },
  ] as const;

  const previewed = await test.step('fill and send', async () => {
    await link(page, 'Usar').click();
    for (const { role, name, email } of people) {
      const group = page.getByRole('group', { name: role, exact: true });
      await group.getByLabel('Nombre completo').fill(name);
      await group.getByLabel('Correo electrónico').fill(email);
    }
    // Too long for its box at full size, so that it is fitted.
    await page
      .getByRole('textbox', { name: 'Monto del crédito' })
      .fill('$150,000.00 (ciento cincuenta mil pesos 00/100 M.N.)');
    const lines = page.getByRole('img', { name: 'Monto del crédito: $' }).locator('text');
    await expect(lines).toHaveCount(2);
    const area = await areaOn(page, 1, lines.first());
    await button(page, 'Enviar a firma').click();
    await expect(link(page, 'Ver documento')).toBeVisible();
    return area;
  });

  const final = await test.step('both fill and sign, in order', async () => {
    const phone = await open(PHONE);
    for (const { email, answers } of people) {
      const { text } = await app.mailbox.take(email, /te pide firmar/);
      await reachSigning(phone, app, { email, inviteUrl: /http\S+/.exec(text)![0] });
      await fillFields(phone, answers);
      await drawWithFinger(phone);
      await confirmSignature(phone);
    }
    await button(phone, 'Continuar').tap();
    await expect(heading(phone, 'Documento completado')).toBeVisible();
    return download(phone, 'Descargar PDF firmado');
  });

  await test.step('Poppler shows each where the editor did, and pyHanko accepts the file', async () => {
    for (const [at, areas] of shown.entries()) {
      const inks = await inkIn(Object.values(areas), at + 1, TURNED, final);
      Object.entries(areas).forEach(([name, area], position) => {
        const ink = inks[position];
        const share = (ink.right - ink.left) / (area.right - area.left);
        expect(share, `the width of ${name}`).toBeGreaterThan(
          name.startsWith('Acepto') ? 0.25 : 0.5,
        );
        // A value starts at its box's left edge and is centred in its height.
        if (name.startsWith('Firma')) return;
        expect(Math.abs(ink.left - area.left), name).toBeLessThan(0.006);
        expect(Math.abs(ink.top + ink.bottom - area.top - area.bottom) / 2, name).toBeLessThan(
          0.005,
        );
        if (name.startsWith('Monto'))
          expect(Math.abs(ink.right - previewed.right)).toBeLessThan(0.004);
      });
    }
    const text = pdftotext(final).replace(/\s/g, '');
    for (const value of ['$150,000.00', '17/05/2031', CURP, 'Av.Juárez120,Centro,Puebla'])
      expect(text).toContain(value);

    const root = await app.ok('GET', '/api/contracts/trust/root.pem');
    expect(pyhanko([final], String(root))[0].map(({ accepted }) => accepted)).toEqual([
      true,
      true,
      true,
    ]);
  });

  await test.step('the list counts the document, duplicates and deletes', async () => {
    await link(sidebar(page), 'Templates').click();
    const rows = page.locator('tbody tr');
    await button(rows, 'Duplicar').click();
    await expect(rows).toHaveText([/Crédito simple \(copia\).*Sin documentos/, /Acreditado, Aval/]);
    await checkScreen(page, 'the list', rows.last());
    expect(String(await download(page, 'Exportar CSV'))).toContain('Crédito simple (copia)');
    await expect(link(rows, '1 documento')).toHaveAttribute('href', /company\?template=\w+$/);

    await button(rows.last(), 'Eliminar').click();
    await expect(page.getByRole('dialog')).toContainText('que ya enviaste con él no cambian');
    await button(page, 'Eliminar template').click();
    await expect(rows).toHaveText([/\(copia\)/]);
    await page.getByRole('searchbox').fill('pagaré');
    await expect(heading(page, 'No encontramos templates')).toBeVisible();
  });
});

test('the editor works by keyboard, mouse and touch on 2,000 pages', async ({
  app,
  company,
  admin: page,
  open,
}) => {
  test.slow();
  const template = { name: 'Anexos', signers: [{ index: 0, capacity: 'Cliente' }] };
  const { id } = await newTemplate(app, company, template, makePdf({ pages: 2000 }));
  await page.goto(`/templates/${id}`);
  await expectPainted(page);
  const { keyboard, mouse } = page;
  const marks = boxesOf(page, 'Firma de Cliente');
  const news = page.locator('.pdf-editor > [aria-live]');
  const left = setting(page, 'Izquierda');

  await test.step('add, move, resize, duplicate and delete by keyboard', async () => {
    await button(page, 'Agregar Firma').press('Enter');
    await expect(marks).toBeFocused();
    await expect(news).toContainText('Se agregó Firma de Cliente. Página 1, a 226 puntos');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'Control+ArrowLeft', 'Shift+ArrowRight'])
      await keyboard.press(key);
    await expect(news).toHaveText(/a 215 puntos de la izquierda .* de 165 por 60/);
    await keyboard.press('PageDown');
    await expect(button(page, 'Firma de Cliente, página 2')).toBeInViewport();
    await keyboard.press('Control+z');
    await expect(button(page, 'Firma de Cliente, página 1')).toBeInViewport();

    await keyboard.press('Control+d');
    await expect(marks).toHaveCount(2);
    await keyboard.press('Delete');
    await expect(marks).toHaveCount(1);
    await keyboard.press('Control+z');
    await expect(marks).toHaveCount(2);
    await keyboard.press('Control+Shift+z');
    await expect(marks).toHaveCount(1);
  });

  await test.step('a drag snaps, is one step, and can be given up', async () => {
    await goToPage(page, 1);
    await dropTool(page, 'Texto', 1, [120, 80]);
    const field = boxesOf(page, 'Texto de Cliente');
    const start = await left.inputValue();
    const [mark, box] = [await boundsOf(marks), await boundsOf(field)];
    const near = { x: mark.x + box.width / 2 - 3, y: box.y + 60 };

    await carry(page, field, near);
    await expect(page.locator('.pdf-guide').first()).toBeAttached();
    await mouse.up();
    await expect(left).toHaveValue('215');
    await button(page, 'Deshacer').click();
    await expect(left).toHaveValue(start);

    await carry(page, field, near);
    await keyboard.press('Escape');
    await mouse.up();
    await expect(left).toHaveValue(start);

    await button(page, 'Alinear al arrastrar').click();
    await carry(page, field, near);
    await mouse.up();
    await expect(left).toHaveValue(/^21[12]/);
  });

  await test.step('a key with two types stops the saving', async () => {
    await button(page, 'Agregar Fecha').click();
    await keyboard.press('Enter');
    await expect(setting(page, 'Etiqueta')).toBeFocused();
    await setting(page, 'Clave').fill('texto');
    await expect(inspector(page)).toContainText('ya es de un campo de tipo Texto');
    await button(page, 'Guardar').click();
    await expect(setting(page, 'Clave')).toBeFocused();
    await checkScreen(page, 'a refused template', button(page, 'Ver campo'));
    await setting(page, 'Clave').fill('nota');
  });

  await test.step('repeat a mark, while only nearby pages exist', async () => {
    await marks.click();
    await button(page, 'Repetir en todas').click();
    await expect(inspector(page)).toContainText('Lugar 1 de 2000');
    await page.getByRole('listbox', { name: 'Miniaturas' }).press('End');
    await expect(page.getByRole('option', { name: 'Página 2000, 1 recuadro' })).toBeInViewport();
    expect(await page.locator('canvas, .pdf-item').count()).toBeLessThan(20);
    await button(page, 'Deshacer').click();

    const range = setting(page, 'Repetir en otras páginas');
    await range.fill('2-2001');
    await range.press('Enter');
    await expect(inspector(page)).toContainText('Usa páginas de la 1 a la 2000');
    await range.fill('1-3, 8');
    await range.press('Enter');
    await save(page, 2);
    const { signers } = await app.ok('GET', `${TEMPLATES}/${id}`, company);
    expect(signers).toMatchObject([{ signPlace: { w: 165, page: 1 }, replications: [2, 3, 8] }]);
  });

  await test.step('on a phone', async () => {
    const phone = await open(PHONE);
    await phone.goto('/');
    await logIn(phone, company);
    await expect(phone).toHaveURL('/dashboard');
    await phone.goto('/templates');
    await checkScreen(phone, 'the list on a phone', link(phone, 'Editar'));
    await link(phone, 'Editar').tap();
    await expectPainted(phone);
    await button(phone, 'Mostrar el panel').scrollIntoViewIfNeeded();

    await dragByFinger(phone, button(phone, 'Agregar Nombre'), { x: 0, y: 330 });
    const field = boxesOf(phone, 'Nombre de Cliente');
    const before = await centerOf(field);
    await dragByFinger(phone, field, { x: 40, y: -30 });
    await expect.poll(async () => (await centerOf(field)).x).toBeGreaterThan(before.x + 30);
    const { height } = await boundsOf(field);
    await dragByFinger(phone, phone.locator('[data-corner=se]'), { x: 0, y: 30 });
    await expect.poll(async () => (await boundsOf(field)).height).toBeGreaterThan(height + 20);
    await button(phone, 'Mostrar el panel').tap();
    await checkScreen(phone, 'the editor on a phone', setting(phone, 'Etiqueta'));

    const tools = phone.getByRole('group', { name: 'Recuadros para agregar' });
    await dragByFinger(phone, button(phone, 'Agregar Texto'), { x: -150, y: 0 });
    await expect.poll(() => tools.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(50);
  });
});

test("a template from the API is saved whole, and nobody's work is lost", async ({
  app,
  company,
  admin: page,
  watch,
}) => {
  watch.expectError(/409/);
  const doubled = { x: 100, y: 200, w: 320, h: 120, page: 1 };
  const place = { x: 50, y: 100, w: 160, h: 60, page: 1 };
  const lower = { ...place, y: 300, page: 2 };
  const layoutAt = (box) => ({
    expiresInDays: 11,
    documentFields: [
      { key: 'Folio interno', type: 'text', value: 'A-1' },
      { key: 'rfc', type: 'text', optional: true, place: lower },
    ],
    signers: [
      { index: 3, capacity: 'Cliente', kinds: ['fiel'], signPlace: box, replications: [2, 3] },
      {
        index: 10,
        requiredFields: [{ key: 'Folio interno', type: 'text', place: { ...lower, y: 400 } }],
      },
    ],
  });
  const pagesInfo = { pages: [{ num: 1, viewport: { width: 1224, height: 1584 } }] };
  const { id } = await newTemplate(
    app,
    company,
    { name: 'De la API', pagesInfo, ...layoutAt(doubled) },
    makePdf({ pages: 3 }),
  );
  const read = () => app.ok('GET', `${TEMPLATES}/${id}`, company);
  const rename = async (name: string) => {
    await button(page, 'Nombre y roles').click();
    await page.getByLabel('Nombre del template').fill(name);
    await button(page, 'Listo').click();
  };
  const original = await read();

  await page.goto(`/templates/${id}`);
  expect(await copied(page, button(page, 'Copiar ID'))).toBe(id);
  await rename('Renombrado');
  await link(page, 'Volver').click();
  await button(page, 'Seguir editando').click();
  await save(page, 2);
  const changes = {
    name: 'Renombrado',
    version: 2,
    pagesInfo: undefined,
    updatedAt: expect.any(String),
  };
  expect(await read()).toEqual({ ...original, ...layoutAt(place), ...changes });

  const editElsewhere = (name: string) =>
    app.ok('PUT', `${TEMPLATES}/${id}`, {
      token: company.token,
      json: { signers: [{ index: 0 }], name },
    });
  await editElsewhere('De otra persona');
  await button(page, 'Cambiar PDF').click();
  await chooseFile(page, makePdf({ pages: 1 }), 'corto.pdf');
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Guardar').click();
  await checkScreen(page, 'a conflict', page.getByText('Alguien cambió este template'));
  expect((await read()).name).toBe('De otra persona');
  await button(page, 'Reemplazar su versión').click();
  await expect(page.getByText('Guardado · versión 4')).toBeVisible();
  expect(await read()).toMatchObject({
    name: 'Renombrado',
    fileName: 'corto.pdf',
    documentFields: [{}, { place: { page: 1 } }],
  });

  await editElsewhere('La definitiva');
  await button(page, 'Reglas').click();
  await page.getByLabel('Pedir código de firma').check();
  await button(page, 'Listo').click();
  await button(page, 'Guardar').click();
  await button(page, 'Descartar mis cambios').click();
  await expect(heading(page, 'La definitiva')).toBeVisible();

  await editElsewhere('La definitiva');
  await button(page, 'Nombre y roles').click();
  await page.getByLabel('Verificar su identidad antes de firmar').check();
  await button(page, 'Listo').click();
  await button(page, 'Guardar').click();
  await button(page, 'Guardar como template nuevo').click();
  await expect(heading(page, 'La definitiva (copia)')).toBeVisible();
  expect(
    await app.ok('GET', `${TEMPLATES}/${page.url().split('/').at(-1)}`, company),
  ).toMatchObject({
    signers: [{ requireKyc: true }],
  });
});
