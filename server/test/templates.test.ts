import { parse } from 'csv-parse/sync';
import { sql } from 'drizzle-orm';
import { unzipSync } from 'fflate';
import { makePdf } from '../src/evidence/test/make-pdf';
import { inFolder, pdftotext, run, testWith } from '../src/evidence/test/tools';
import { sendRows } from '../src/features/signing/bulk/send-rows';
import { useApp } from './support/app';
import { newEmail, placeAt, SIGNING } from './support/client';
import {
  BULK,
  bulkWhen,
  lineAt,
  LOAN,
  newTemplate,
  PROCEEDING,
  TEMPLATES,
  uploadSheet,
} from './support/templates';

const app = useApp();
let company;
beforeEach(async () => void (company = await app.newCompany()));

const call = (method, path, options) =>
  app.call(method, path, { token: company.token, ...options });
const ok = (method, path, options) => app.ok(method, path, { token: company.token, ...options });
const csvOf = async (path) => parse(await ok('GET', path), { bom: true, columns: true });
const sendTemplate = (data, headers) =>
  call('POST', `${SIGNING}/template`, { json: { data }, headers });
const amount = (value) => [{ key: 'monto', value }];

describe('a template', () => {
  const twoRoles = {
    name: 'Crédito con aval',
    ordered: true,
    pagesInfo: { count: 1, pages: [{ num: 1, viewport: { width: 1224, height: 1584 } }] },
    documentFields: [
      { key: 'monto', place: lineAt(0) },
      { key: 'monto', place: lineAt(2) },
      { key: 'fecha', type: 'date', place: lineAt(4) },
      { key: 'plaza', value: 'Monterrey', place: lineAt(6) },
      { key: 'nota', optional: true, place: lineAt(8) },
    ],
    signers: [
      { index: 1, capacity: 'Aval', signPlace: placeAt(1) },
      {
        index: 0,
        signPlace: placeAt(0),
        requiredFields: [{ key: 'curp', type: 'curp', place: lineAt(10) }],
      },
    ],
  };

  testWith('pdftotext')(
    'makes a document that its later edits and deletion do not touch',
    async () => {
      const { id: templateId } = await newTemplate(app, company, twoRoles);
      const path = `${TEMPLATES}/${templateId}`;
      const template = await ok('GET', path);
      expect(template).toMatchObject({
        ...twoRoles,
        signers: twoRoles.signers.toReversed(),
        version: 1,
      });

      const documentFields = [
        ...amount(12000),
        { key: 'fecha', value: '2027-01-31' },
        { key: 'nota', value: ' ' },
        { key: 'curp', value: 'hegg560427mvzrrl04' },
      ];
      const signers = [{ email: newEmail() }, { email: newEmail() }];
      const { payload: document } = await sendTemplate({ templateId, signers, documentFields });
      const before = await app.current(company, document);

      const edit = { template: { ...template, ...LOAN }, document: makePdf({ pages: 3 }) };
      expect(await ok('PUT', path, { form: edit })).toMatchObject({
        version: 2,
        pageCount: 3,
        documentCount: 1,
      });
      expect((await call('PUT', path, { json: template })).code).toBe('template_changed');
      expect((await sendTemplate({ templateId, templateVersion: 1 })).code).toBe(
        'template_changed',
      );
      const copy = await ok('POST', `${path}/duplicate`);
      await ok('DELETE', path);
      expect((await call('GET', path)).code).toBe('template_not_found');
      expect(await ok('GET', `${TEMPLATES}/${copy.id}/document`)).toEqual(edit.document);
      expect((await ok('GET', `${TEMPLATES}/by/company?search=CREDITO`)).items).toMatchObject([
        { name: 'Contrato de crédito (copia)', roles: ['Acreditado'], documentCount: 0 },
      ]);
      expect(await app.storedKeys('templates')).toHaveLength(1);

      expect(await app.current(company, document)).toEqual(before);
      for (const signer of document.signers) await app.sign(signer);
      const details = await app.completed(company, document);
      expect(details).toMatchObject({ name: twoRoles.name, ordered: true, templateId });
      expect(details.signers[1]).toMatchObject({
        capacity: 'Aval',
        places: [{ x: 110, y: 150, w: 80, h: 35 }],
      });
      const text = pdftotext(await app.current(company, document));
      expect(text.match(/12000|31\/01\/2027|Monterrey|HEGG560427MVZRRL04/g)).toHaveLength(5);
    },
  );

  test('is refused when it could never be sent, and a sending when it lacks something', async () => {
    const create = (template, document = makePdf()) =>
      call('POST', TEMPLATES, { form: { document, template } });
    const [role] = LOAN.signers;
    const refusals = [
      [{ signers: [] }, /al menos un firmante/],
      [{ signers: [role, role] }, /se repite/],
      [{ signers: [{ ...role, signPlace: { ...placeAt(0), page: 2 } }] }, /no hay página 2/],
      [
        { ...LOAN, documentFields: [{ key: 'a', type: 'date', value: 'ayer' }] },
        /«a»: Escribe una fecha/,
      ],
      [
        {
          ...LOAN,
          documentFields: [
            { key: 'a', type: 'date' },
            { key: 'a', type: 'curp' },
          ],
        },
        /dos tipos/,
      ],
    ];
    for (const [template, cause] of refusals)
      expect((await create(template)).payload).toMatch(cause);
    expect((await create(LOAN, Buffer.from('hola'))).code).toBe('not_pdf');

    const { id: templateId } = await newTemplate(app, company, twoRoles);
    const documentFields = [...amount('1'), { key: 'fecha', value: '2027-02-30' }];
    expect((await sendTemplate({ templateId })).payload).toMatch(
      /falta el valor de «monto», «fecha»/,
    );
    expect((await sendTemplate({ templateId, documentFields })).payload).toMatch(
      /«fecha»: Escribe/,
    );
    expect((await sendTemplate({ templateId, signers: [{ index: 7 }] })).payload).toMatch(
      /index 0, 1/,
    );
    expect((await ok('GET', `${SIGNING}/all`)).total).toBe(0);
  });

  test('by user fills the first role and leaves the rest free, and every creating call can be repeated', async () => {
    async function twice(path, options) {
      const headers = { 'idempotency-key': path };
      const answers = await Promise.all(
        [1, 2].map(() => ok('POST', path, { ...options, headers })),
      );
      expect(answers[1].id).toBe(answers[0].id);
      return answers[0];
    }
    const template = { signers: [{ index: 0 }, { index: 1, capacity: 'Aval' }] };
    const { id: templateId } = await twice(TEMPLATES, { form: { document: makePdf(), template } });
    await twice(`${TEMPLATES}/${templateId}/duplicate`);
    await twice(PROCEEDING, { json: { numeroSolicitud: 7 } });
    const email = newEmail();
    const document = await twice(`${SIGNING}/template/by/user`, {
      json: { templateId, email, kycId: null },
    });
    expect(document.signers).toMatchObject([{ email }, { email: null, inviteUrl: null }]);
    await twice(`${SIGNING}/signer/add/${document.id}`, { json: { phone: '5512345678' } });
    await twice(BULK, { form: { file: Buffer.from(`correo\n${email}`), templateId } });

    expect((await app.details(company, document)).signers[1]).toMatchObject({
      phone: '+525512345678',
      channel: 'sms',
      capacity: 'Aval',
    });
    const reused = await sendTemplate({ templateId }, { 'idempotency-key': PROCEEDING });
    expect(reused.code).toBe('idempotency_mismatch');
    expect((await ok('GET', TEMPLATES)).total).toBe(2);
  });
});

describe('a proceeding', () => {
  const detailsOf = ({ id }) => ok('GET', `${PROCEEDING}/company/details/${id}`);
  const list = async (query) => (await ok('GET', `${PROCEEDING}/company/list?${query}`)).items;

  test('is found by its words or a document’s, also when the matches are too many to count', async () => {
    for (const [name, inside] of [
      ['Primero', 'Pagaré'],
      ['Distinto', 'Contrato'],
      ['Segundo', 'Pagaré'],
      ['Vacío'],
      ['Pagaré propio', 'Contrato'],
      ['Pagaré suelto'],
    ]) {
      const { id } = await ok('POST', PROCEEDING, { json: { name } });
      if (inside) await app.send(company, { name: inside, proceedingId: id });
    }
    const { token } = await app.newCompany();
    await app.ok('POST', PROCEEDING, { token, json: { name: 'Pagaré de otra empresa' } });
    const oneByOne = async (query) => {
      const pages = [1, 2, 3, 4, 5].map((page) => list(`${query}&countUpTo=1&take=1&page=${page}`));
      return (await Promise.all(pages)).flat().map(({ name }) => name);
    };

    expect(await oneByOne('search=pagare')).toEqual([
      'Pagaré suelto',
      'Pagaré propio',
      'Segundo',
      'Primero',
    ]);
    expect(await oneByOne('search=pagare&status=open')).toEqual([
      'Pagaré propio',
      'Segundo',
      'Primero',
    ]);
  });

  testWith('unzip')(
    'follows its documents, and gives all their evidence in one download',
    async () => {
      const proceeding = await ok('POST', PROCEEDING, {
        json: { name: 'Ana / Muñoz', numeroSolicitud: 'S-1' },
      });
      expect(proceeding).toMatchObject({
        status: 'empty',
        timeline: [{ type: 'proceeding_created' }],
      });
      const loose = await app.send(company, { name: 'Contrato' });
      const contract = await app.send(company, { name: 'Contrato', proceedingId: proceeding.id });
      const note = await app.send(company, { name: 'Anexo', numeroSolicitud: 'S-1' });
      const documents = `${PROCEEDING}/${proceeding.id}/documents`;
      await ok('POST', documents, { json: { documentId: loose.id } });
      expect(await app.details(company, contract)).toMatchObject({
        numeroSolicitud: 'S-1',
        proceeding: { id: proceeding.id, name: 'Ana / Muñoz' },
      });

      await app.sign(contract.signers[0]);
      await app.completed(company, contract);
      await ok('POST', `${SIGNING}/document/${loose.id}/cancel`);
      expect(await detailsOf(proceeding)).toMatchObject({
        status: 'open',
        documentCount: 3,
        completedCount: 1,
      });
      await app.ok('POST', `${SIGNING}/sign/decline`, { token: await app.open(note.signers[0]) });
      expect(await list('status=incomplete&search=munoz')).toHaveLength(1);
      expect(await list(`search=${note.signers[0].email}`)).toHaveLength(1);
      expect(await list('search=nadie')).toEqual([]);

      const { status, timeline } = await ok('DELETE', `${documents}/${note.id}`);
      expect(status).toBe('completed');
      expect(timeline.map(({ type }) => type).filter((type) => type !== 'invited')).toEqual(
        'proceeding_created created created attached viewed signed completed cancelled proceeding_completed'.split(
          ' ',
        ),
      );

      const zip = await ok('GET', `${PROCEEDING}/${proceeding.id}/evidence`);
      expect(
        inFolder({ 'e.zip': zip }, (folder) => run('unzip', ['-tq', 'e.zip'], folder).status),
      ).toBe(0);
      const files = unzipSync(zip);
      expect(Object.keys(files)).toEqual([
        'LEEME.txt',
        '001 Contrato (versión parcial).pdf',
        '001 Contrato (bitácora).json',
        '002 Contrato (firmado).pdf',
        '002 Contrato (evidencia).zip',
        'indice.csv',
      ]);
      const form = { file: files['002 Contrato (evidencia).zip'] };
      expect(await ok('POST', `${SIGNING}/verify/evidence`, { form })).toMatchObject({
        integrity: 'intact',
      });
    },
  );

  test('is made once by a number, and refuses what would lose or mix documents', async () => {
    const [one] = await Promise.all(
      [1, 2, 3].map(() => app.send(company, { numeroSolicitud: 99 })),
    );
    const [made, ...more] = await list('');
    expect([made, more]).toMatchObject([{ name: 'Solicitud 99', documentCount: 3 }, []]);

    const other = await ok('POST', PROCEEDING, { json: { name: 'Otro' } });
    const json = { numeroSolicitud: '99' };
    expect((await call('POST', PROCEEDING, { json })).code).toBe('proceeding_duplicate');
    expect((await call('PUT', `${PROCEEDING}/${other.id}`, { json })).code).toBe(
      'proceeding_duplicate',
    );
    expect((await call('POST', PROCEEDING, { json: {} })).code).toBe('invalid_input');
    const attach = (documentId) =>
      call('POST', `${PROCEEDING}/${other.id}/documents`, { json: { documentId } });
    expect((await attach(one.id)).code).toBe('already_filed');
    expect((await call('DELETE', `${PROCEEDING}/${made.id}`)).code).toBe('proceeding_not_empty');

    const stranger = await app.newCompany();
    await expect(app.send(stranger, { proceedingId: made.id })).rejects.toThrow(
      /proceeding_not_found/,
    );
    expect((await attach((await app.send(stranger)).id)).code).toBe('document_not_found');
    await app.platform.db.execute(
      sql`update proceedings set document_count = 200 where id = ${made.id}`,
    );
    await expect(app.send(company, json)).rejects.toThrow(/proceeding_full/);
    expect(await ok('DELETE', `${PROCEEDING}/${other.id}`)).toBe('Expediente eliminado');
  });
});

test("an export keeps people's text as text, with times in the reader's zone", async () => {
  const signers = [{ index: 0, email: 'ana@example.com', name: '<b>Ana</b>, "la güera"' }];
  const document = await app.send(company, {
    name: '=1+1',
    externalId: '@x',
    numeroSolicitud: '+1',
    signers,
  });
  await app.send(company);
  await newTemplate(app, company, { ...LOAN, name: '-2' });
  const { createdAt } = await app.details(company, document);
  const inMexico = new Date(Date.parse(createdAt) - 6 * 3_600_000).toISOString();

  expect(await csvOf(`${SIGNING}/all/export?search=ana@`)).toMatchObject([
    {
      Documento: "'=1+1",
      Referencia: "'@x",
      'No han firmado': '<b>Ana</b>, "la güera" (ana@example.com)',
      Creado: inMexico.slice(0, 19).replace('T', ' '),
    },
  ]);
  expect(await csvOf(`${TEMPLATES}/export`)).toMatchObject([{ Template: "'-2" }]);
  expect(await csvOf(`${PROCEEDING}/company/list/export`)).toMatchObject([
    { 'Número de solicitud': "'+1" },
  ]);
  expect((await call('GET', `${SIGNING}/all/export?timeZone=Marte`)).payload).toMatch(/^timeZone/);
});

describe('a bulk send', () => {
  const rowsOf = async ({ id }, query = '') =>
    (await ok('GET', `${BULK}/${id}/rows?take=100&${query}`)).items;
  const start = ({ id }, json) => call('POST', `${BULK}/${id}/start`, { json });
  const finished = (bulk) => bulkWhen(app, company, bulk, ({ status }) => status === 'finished');
  const total = async () => (await ok('GET', `${SIGNING}/all`)).total;

  testWith('pdftotext')("shows every row's problems before it sends anything", async () => {
    const dated = {
      key: 'fecha',
      label: 'Fecha de pago',
      type: 'date',
      optional: true,
      place: lineAt(1),
    };
    const template = await newTemplate(app, company, {
      ...LOAN,
      documentFields: [...LOAN.documentFields, dated],
    });
    const sheet = [
      'Nombre,E-mail,Celular,Importe,FECHA PAGO,Solicitud',
      'Oldřich Vaněk,Oldrich@Example.com ,,"$12,000.00",5/1/2027,S-1',
      'Sin correo,,(55) 1234-5678,500,,S-2',
      '王,ana@,123,,31/02/2027,',
      'Nadie,,,#¡REF!,,',
      'Con coma,b@example.com,,$1,000.00,5/1/2027,S-3',
      'Sin correo,,5512345678,500,,S-2',
    ].join('\n');
    const draft = await uploadSheet(app, company, template, sheet);
    expect(draft).toMatchObject({
      counts: { invalid: 6 },
      mappingProblems: ['Elige la columna de «Monto»'],
    });
    expect((await start(draft, { skipInvalid: true })).payload).toMatch(/Monto/);

    const json = {
      mapping: {
        ...draft.mapping,
        'field.monto': { column: 3 },
        name: { value: 'Crédito de enero' },
      },
      options: { phoneChannel: 'whatsapp' },
    };
    const plan = () => ok('PUT', `${BULK}/${draft.id}`, { json });
    expect((await plan()).counts).toMatchObject({ ready: 2, invalid: 4 });
    const problems = (await rowsOf(draft, 'state=invalid')).map((row) => [
      row.line,
      ...row.problems.map(({ column, message }) => `${column} ${message}`),
    ]);
    const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
    expect(problems).toEqual([
      [
        4,
        ...like(
          /^0 Nombre: .*王/,
          /^1 Correo/,
          /^2 Teléfono/,
          /^3 Monto: Falta/,
          /^4 Fecha de pago/,
        ),
      ],
      [5, ...like(/^3 Monto: .*error de fórmula/, /^1 Acreditado: Falta su correo/)],
      [6, ...like(/más celdas que el encabezado/, /^4 Fecha/)],
      [7, ...like(/mismo documento que la fila 3/)],
    ]);
    expect((await start(draft)).code).toBe('bulk_invalid');

    const path = `${TEMPLATES}/${template.id}`;
    await ok('PUT', path, { json: await ok('GET', path) });
    expect((await start(draft, { skipInvalid: true })).code).toBe('template_changed');
    await plan();
    expect((await start(draft, { skipInvalid: true, expectedCount: 3 })).payload).toMatch(
      /cambiaron/,
    );
    expect(await total()).toBe(0);
    await Promise.all([1, 2].map(() => start(draft, { skipInvalid: true })));
    await ok('DELETE', path);
    expect((await finished(draft)).counts).toEqual({ sent: 2, invalid: 4, ready: 0, failed: 0 });

    const [first, second] = (await rowsOf(draft, 'state=sent')).map(({ document }) => document);
    expect(pdftotext(await app.current(company, first))).toMatch(/\$12,000\.00\s+05\/01\/2027/);
    expect(await app.details(company, first)).toMatchObject({
      name: 'Crédito de enero',
      proceeding: { name: 'Solicitud S-1' },
      signers: [{ name: 'Oldřich Vaněk', email: 'oldrich@example.com' }],
      audit: {
        events: expect.arrayContaining([expect.objectContaining({ actor: company.email })]),
      },
    });
    expect((await app.details(company, second)).signers[0].channel).toBe('whatsapp');
    expect((await csvOf(`${BULK}/${draft.id}/rows/export`))[0]).toMatchObject({
      Nombre: 'Oldřich Vaněk',
      'Enlace Acreditado': first.signers[0].inviteUrl,
    });
    expect(await csvOf(`${BULK}/export`)).toMatchObject([{ Enviadas: '2' }]);
    expect((await call('DELETE', `${BULK}/${draft.id}?status=draft`)).code).toBe('bulk_started');
    await ok('DELETE', `${BULK}/${draft.id}`);
    expect(await total()).toBe(2);
  });

  test('makes one document a row, through a stop, a failure and a job that runs twice', async () => {
    const template = await newTemplate(app, company, { ...LOAN, sendEmailToUser: false });
    const blank = (await ok('GET', `${TEMPLATES}/${template.id}/sheet`)).toString();
    const rows = Array.from(
      { length: 12 },
      (_, at) => `Ana,ana@example.com,,,,${at},,r${at},S${at}\r\n`,
    );
    const full = await ok('POST', PROCEEDING, { json: { numeroSolicitud: 'S7' } });
    await app.platform.db.execute(
      sql`update proceedings set document_count = 200 where id = ${full.id}`,
    );
    const bulk = await uploadSheet(app, company, template, blank + rows.join(''));

    const { workers } = app.platform;
    const { run: work } = workers;
    let prepared = 0;
    workers.run = async (task, ...rest) => {
      if (task === 'prepareDocument') prepared += 1;
      if (task === 'prepareDocument' && prepared === 2) throw new Error('A thread died');
      if (task === 'prepareDocument' && prepared === 5) await ok('POST', `${BULK}/${bulk.id}/stop`);
      return work(task, ...rest);
    };
    await start(bulk);
    await bulkWhen(app, company, bulk, ({ status }) => status === 'stopped').finally(
      () => (workers.run = work),
    );
    expect(await total()).toBe(3);

    await start(bulk);
    await sendRows(app.platform, { companyId: company.id, bulkId: bulk.id }, { number: 1 });
    expect((await finished(bulk)).counts).toMatchObject({ sent: 11, failed: 1 });
    expect(await rowsOf(bulk, 'state=failed')).toMatchObject([
      { line: 9, problems: [{ message: expect.stringMatching(/200/) }] },
    ]);
    const made = (await ok('GET', `${SIGNING}/all?take=100`)).items.map(
      ({ externalId }) => externalId,
    );
    expect([made.length, new Set(made).size]).toEqual([11, 11]);
  });

  test('gives up on a row that keeps failing, and refuses a text that could not be read', async () => {
    const documentFields = [{ key: 'monto', place: { ...lineAt(0), w: 100, h: 14 } }];
    const signers = [
      { index: 0, requiredFields: [{ key: 'nota', place: { ...lineAt(1), w: 100, h: 14 } }] },
    ];
    const template = await newTemplate(app, company, { documentFields, signers });
    const long = 'muy largo '.repeat(44);
    const sheet = `correo,monto\na@example.com,1\nb@example.com,2\nc@example.com,${long}`;
    const bulk = await uploadSheet(app, company, template, sheet);
    expect(await rowsOf(bulk, 'state=invalid')).toMatchObject([
      { line: 4, problems: [{ column: 1 }] },
    ]);
    const sent = await sendTemplate({ templateId: template.id, documentFields: amount(long) });
    expect(sent.payload).toMatch(/«monto»: el texto es demasiado largo/);

    const { workers } = app.platform;
    const { run: work } = workers;
    workers.run = (task, input) =>
      input.values?.[0]?.text === '1' ? Promise.reject(new Error('Always')) : work(task, input);
    try {
      await start(bulk, { skipInvalid: true });
      expect((await call('DELETE', `${BULK}/${bulk.id}`)).code).toBe('bulk_started');
      await sendRows(app.platform, { companyId: company.id, bulkId: bulk.id }, { number: 15 });
    } finally {
      workers.run = work;
    }
    expect((await finished(bulk)).counts).toMatchObject({ failed: 1, sent: 1 });

    const [{ document }] = await rowsOf(bulk, 'state=sent');
    const fill = { token: await app.open(document.signers[0]), json: { key: 'nota', value: long } };
    expect((await call('POST', `${SIGNING}/document-field/fill/field`, fill)).payload).toMatch(
      /demasiado largo/,
    );
  });

  test('names what is wrong with a file, and exports a sheet longer than a page', async () => {
    const template = await newTemplate(app, company);
    const upload = (sheet) => uploadSheet(app, company, template, sheet);
    const sheetOf = (count) =>
      `correo,monto\n${Array.from({ length: count }, (_, at) => `p${at}@example.com,1`).join('\n')}`;
    await expect(upload(makePdf())).rejects.toThrow(/no es una hoja de cálculo/);
    await expect(upload('correo,monto\n')).rejects.toThrow(/no tiene filas/);
    await expect(upload(sheetOf(5001))).rejects.toThrow(/sheet_too_large/);

    const draft = await upload(sheetOf(1001));
    expect(draft.counts.ready).toBe(1001);
    expect(await csvOf(`${BULK}/${draft.id}/rows/export`)).toHaveLength(1001);
    await ok('DELETE', `${BULK}/${draft.id}`);
    expect((await ok('GET', BULK)).total).toBe(0);
  });
});
