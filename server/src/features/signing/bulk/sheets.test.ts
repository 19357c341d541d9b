import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { AppError } from '../../../platform/errors';
import { readSheet } from '../../../platform/sheets/read-sheet';
import { findTable } from './find-table';
import { isMonthFirst, readCell } from './read-cell';
import { readRow } from './read-row';
import { guessMapping, targetsOf } from './targets';

const place = { x: 0, y: 0, w: 9, h: 9, page: 1 };
const layout = {
  name: 'Crédito',
  documentFields: [
    { key: 'monto', place },
    { key: 'fecha', label: 'Fecha de pago', type: 'date', place },
  ],
  signers: [{ index: 0 }],
};
const targets = targetsOf(layout);

function resultOf(bytes) {
  const { columns, rows } = findTable(readSheet({ bytes }), targets);
  const mapping = guessMapping(
    targets,
    columns.map(({ title }) => title),
  );
  const context = { template: { layout }, columns, mapping, options: {}, targets };
  return rows.map(({ cells }) => readRow(context, cells));
}

const TABLE = [
  ['Nombre', 'Correo', 'Teléfono', 'Monto', 'Fecha de pago'],
  ['Muñoz, Ana “la Güera”', 'ana@example.com', '', '$12,000.00', '05/01/2027'],
  ['=1+1', '', '5215512345678', '15%', '31/12/2026'],
];
const csv = (rows = TABLE, options = {}) => stringify(rows, options);
const CLEAN = Buffer.from(csv());
const windows1252 = (text) => Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1');

function workbook(rows, { book = '', sheet = `<sheetData>${rows}</sheetData>` } = {}) {
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="r">${book}<bookViews><workbookView activeTab="1"/></bookViews>
      <sheets><sheet r:id="a"/><sheet r:id="b"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('a', 'worksheet', 'notes.xml')}
      ${link('b', 'worksheet', '/xl/data.xml')}${link('c', 'styles', 's.xml')}
      ${link('d', 'sharedStrings', 't.xml')}</Relationships>`,
    'xl/notes.xml': '<worksheet/>',
    'xl/data.xml': `<worksheet>${sheet}</worksheet>`,
    'xl/t.xml':
      '<sst><si><r><t>Muñoz, Ana</t></r><r><t> “la Güera”</t></r><rPh><t>x</t></rPh></si></sst>',
    'xl/s.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;$&quot;#,##0.00"/>
      <numFmt numFmtId="165" formatCode="m/d/yy"/></numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
      <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])),
  );
}
const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const XLSX = workbook(`<row r="1">${inline('Créditos de enero')}</row>
  <row r="3">${TABLE[0].map(inline).join('')}</row>
  <row><c t="s"><v>0</v></c>${inline('ana@example.com')}<c r="D4" s="1"><v>12000</v></c><c s="2"><v>46392</v></c></row>
  <row r="6"><c r="XFD6" s="1"/></row>
  <row r="7">${inline('=1+1')}<c r="C7"><v>5.215512345678E12</v></c><c s="3"><f>A1</f><v>0.15</v></c><c s="4"><v>46387</v></c></row>`);

test('a clean file gives its people and values', () => {
  expect(resultOf(CLEAN)).toEqual([
    {
      problems: [],
      filling: {
        signers: [
          { index: 0, name: 'Muñoz, Ana “la Güera”', email: 'ana@example.com', channel: 'email' },
        ],
        documentFields: [
          { key: 'monto', value: '$12,000.00' },
          { key: 'fecha', value: '2027-01-05' },
        ],
      },
    },
    {
      problems: [],
      filling: {
        signers: [{ index: 0, name: '=1+1', phone: '+525512345678', channel: 'sms' }],
        documentFields: [
          { key: 'monto', value: '15%' },
          { key: 'fecha', value: '2026-12-31' },
        ],
      },
    },
  ]);
});

const [header, ...people] = TABLE;
const blank = header.map(() => '');
const messy = [
  ['Créditos de enero', ...blank.slice(1)],
  blank,
  header.map((title) => ` ${title.toUpperCase()}`),
  people[0],
  blank,
  people[1],
  blank,
];

test.each([
  ['a BOM', Buffer.from(`\ufeff${csv()}`)],
  ['semicolons', Buffer.from(csv(TABLE, { delimiter: ';' }))],
  ['a sep= line', Buffer.from(`sep=;\r\n${csv(TABLE, { delimiter: ';' })}`)],
  ['Windows-1252', windows1252(csv())],
  ['UTF-16 and tabs', Buffer.from(`\ufeff${csv(TABLE, { delimiter: '\t' })}`, 'utf16le')],
  [
    'bare CR and decomposed accents',
    Buffer.from(csv(TABLE, { record_delimiter: 'mac' }).normalize('NFD')),
  ],
  ['a title that names a column', Buffer.from(`Correo\ndudas@example.com\n${csv()}`)],
  ['our own guard against formulas', Buffer.from(csv(TABLE, { escape_formulas: true }))],
  [
    'all that Excel does at once',
    windows1252(csv(messy, { delimiter: ';', record_delimiter: 'windows' })),
  ],
  ['XLSX, with formats', XLSX],
])('a sheet with %s gives the same', (_, bytes) => {
  expect(resultOf(bytes)).toEqual(resultOf(CLEAN));
});

test('rows keep the numbers that the spreadsheet shows, and a sheet with no header loses none', () => {
  const lines = (bytes) => findTable(readSheet({ bytes }), targets).rows.map(({ line }) => line);
  expect(lines(XLSX)).toEqual([4, 7]);
  expect(lines(Buffer.from(csv(messy)))).toEqual([4, 6]);
  expect(lines(Buffer.from(csv(people)))).toEqual([1, 2]);
});

test('a workbook from an old Mac counts its days from 1904, and an unworked formula is an error', () => {
  const bytes = workbook('<row><c s="2"><v>44930</v></c><c><f>1+1</f></c></row>', {
    book: '<workbookPr date1904="1"/>',
  });
  expect(readSheet({ bytes })[0].cells).toEqual(['05/01/2027', '#SIN-CALCULAR']);
});

test('a stand-in result, and a number that Excel has cut, are problems', () => {
  const row = '<row><c s="1"><f>E2*1.16</f><v>0</v></c><c><v>12180001234567899</v></c></row>';
  const [{ cells }] = readSheet({ bytes: workbook(row, { book: '<calcPr fullCalcOnLoad="1"/>' }) });
  expect(cells.map((cell) => readCell({ type: 'text', maxLength: 50 }, cell).problem)).toEqual([
    expect.stringMatching(/no se ha calculado/),
    expect.stringMatching(/recortó/),
  ]);
});

test('a bare comma is a problem, also when it pushes out only a blank cell', () => {
  const bytes = Buffer.from(
    'Correo,Fecha de pago,Monto,Nota\na@example.com,5/1/2027,$12,000.00,\n',
  );
  expect(resultOf(bytes)[0].problems).toMatchObject([
    { message: expect.stringMatching(/más celdas/) },
  ]);
});

test("a second phone is not taken for another role's, and roles of one name get their own titles", () => {
  const roles = ['Cliente', 'Testigo', 'Testigo'].map((capacity, index) => ({ index, capacity }));
  const all = targetsOf({ documentFields: [], signers: roles });
  expect(guessMapping(all, ['Correo', 'Teléfono 1', 'Teléfono 2'])).toEqual({
    'signer.0.email': { column: 0 },
  });
  expect(
    Object.values(
      guessMapping(
        all,
        all.map(({ header }) => header),
      ),
    ),
  ).toEqual(all.map((_, column) => ({ column })));
});

test.each([
  ['date', '2027-01-05 00:00:00', '2027-01-05'],
  ['date', '5-1-2027', '2027-01-05'],
  ['date', '05/01/27', /como 31\/12\/2026/],
  ['phone', '+1 (415) 555-0100', '+14155550100'],
  ['phone', '5.21551E+12', /Excel recortó/],
  ['checkbox', 'SÍ', 'true'],
  ['checkbox', 'quizá', /sí o no/],
  ['rfc', 'eku-900317-3c9', 'EKU9003173C9'],
  ['text', '#12 Norte', '#12 Norte'],
  ['text', '6E+17', /Excel recortó/],
  ['text', 'oriente–poniente', 'oriente–poniente'],
  ['text', '#N/D', /error de fórmula/],
  ['name', 'MuÃ±oz', /se dañó/],
  ['name', 'Mu–oz', /se dañó/],
])('a %s written %s', (type, cell, expected) => {
  const read = readCell({ type, maxLength: 50 }, cell);
  expect(read).toEqual(
    typeof expected === 'string'
      ? { ok: true, value: expected }
      : { ok: false, problem: expect.stringMatching(expected) },
  );
});

test('one date with the month first keeps the rest of its column from being guessed', () => {
  expect(['12/31/2026', '31/12/2026', '03/04/2027'].map(isMonthFirst)).toEqual([
    true,
    false,
    false,
  ]);
  expect(readCell({ type: 'date', maxLength: 50 }, '03/04/2027', true).problem).toMatch(
    /mes primero/,
  );
});

test.each([
  [Buffer.from('a,b\n1,"2\n3,4'), /fila 2 tiene unas comillas/],
  [Buffer.from('a,b\n1,"Casa 5\n2,3\n4,"700"\n'), /fila 2 tiene unas comillas/],
  [workbook(`<row>${inline('a'.repeat(1000)).repeat(100)}</row>`.repeat(110)), /demasiado texto/],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls/],
  [zipSync({ 'content.xml': Buffer.from('<a/>') }), /no es de Excel/],
  [XLSX.subarray(0, 400), /dañado/],
  [workbook('', { sheet: '<a>'.repeat(100) }), /dañado/],
  [workbook('<row><c r="XFD1"><v>1</v></c></row>'), /columnas/],
  [workbook('<row><c><v>1</v></c></row>'.repeat(6000)), /5,000 filas/],
])('a bad file is refused by its cause (%#)', (bytes, cause) => {
  expect(() => readSheet({ bytes })).toThrow(cause);
});

test('any table comes back from any delimiter', () => {
  const cell = fc.stringMatching(/^[a-zñ1][a-zñ1,;"|]{0,8}$/);
  const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(table, fc.constantFrom(',', ';', '\t'), (rows, delimiter) => {
      const all = [['uno', 'dos', 'tres'], ...rows];
      const bytes = Buffer.from(csv(all, { delimiter }));
      expect(readSheet({ bytes }).map(({ cells }) => cells)).toEqual(all);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('a damaged file is read or refused, and never crashes the reader', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(CLEAN, XLSX), edits, (file, changes) => {
      const bytes = Buffer.from(file);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      try {
        expect(resultOf(bytes).length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(AppError);
      }
    }),
    { seed: 5, numRuns: 400 },
  );
});
