import { deflateSync } from 'node:zlib';
import { Ref, Text, dict } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import { formatValue } from '../pdf/serialize';
import { verify } from '../test/flow';
import { makeForm } from '../test/make-form';
import { FONT, contentObject, makePdf, pageObject, streamSource } from '../test/make-pdf';
import { appendSource, edit, page, stranger, stream } from '../test/tamper';

// Each of these could show one thing to a comparison by value, and another to some reader.

const CONTENT = contentObject(2);
const PAGE = pageObject(2);
const SHOWN = 'BT /F1 16 Tf 72 720 Td (Contrato de prueba, hoja 2) Tj ET';
const FORGED = streamSource('BT /F1 16 Tf 72 720 Td (Otro texto) Tj ET');
const HIDDEN = `\n${CONTENT} 0 obj\n${FORGED}\nendobj\n`;

const signedBy = async (pdf: Buffer) => edit(pdf).sign(await stranger());
const append = (pdf: Buffer, text: string) => Buffer.concat([pdf, Buffer.from(text, 'latin1')]);
const sourceOf = (pdf: Buffer, number: number) =>
  formatValue(PdfFile.open(pdf).resolve(new Ref(number)));

/** An update whose objects are packed, with a cross-reference stream that lists only `listed`. */
function appendPacked(pdf: Buffer, members: Record<number, string>, listed = Object.keys(members)) {
  let [header, body] = ['', ''];
  for (const [number, source] of Object.entries(members)) {
    header += `${number} ${body.length} `;
    body += `${source}\n`;
  }
  const entries = `/Type /ObjStm /Filter /FlateDecode /N ${Object.keys(members).length} /First ${header.length}`;
  const packed = streamSource(deflateSync(header + body).toString('latin1'), entries);
  const container = `9000 0 obj\n${packed}\nendobj\n`;
  const row = (type: number, first: number, second: number) =>
    [type, first >> 24, first >> 16, first >> 8, first, second]
      .map((byte) => String.fromCharCode(byte & 255))
      .join('');
  const rows = listed.map((number) => row(2, 9000, Object.keys(members).indexOf(number)));
  const previous = PdfFile.open(pdf).index.sections[0]!.start;
  const xref = streamSource(
    rows.join('') + row(1, pdf.length, 0),
    `/Type /XRef /W [1 4 1] /Size 9002 /Root 1 0 R /Prev ${previous} /Index [${[...listed, 9000].join(' 1 ')} 1]`,
  );
  const start = pdf.length + container.length;
  return append(pdf, `${container}9001 0 obj\n${xref}\nendobj\nstartxref\n${start}\n%%EOF\n`);
}

let signed: Buffer;
let pageSource: string;

beforeAll(async () => {
  signed = await signedBy(makePdf({ pages: [{}, { rotate: 90 }] }));
  pageSource = sourceOf(signed, PAGE);
});

test.each<[string, () => Buffer]>([
  [
    'an object written again',
    () => appendSource(signed, { [CONTENT]: streamSource(SHOWN), [PAGE]: pageSource }),
  ],
  ['an object packed', () => appendPacked(signed, { [PAGE]: pageSource })],
  [
    'a real where any number will do',
    () => appendSource(signed, { [PAGE]: pageSource.replace('612', '612.0') }),
  ],
  ['a comment inside an update', () => appendSource(append(signed, '% made by hand\n'), {})],
])('%s is intact', async (_name, make) => {
  expect(await verify(make())).toMatchObject({ integrity: 'intact', changes: [] });
});

test.each<[string, () => Buffer]>([
  ['a comment', () => append(signed, '% nota\n')],
  ['a blank line', () => append(signed, '\n')],
  ['a zero', () => append(signed, '\0')],
  ['an object with no cross-reference', () => append(signed, HIDDEN)],
  ['an object that its update does not list', () => appendSource(append(signed, HIDDEN), {})],
  ['text between two updates', () => appendSource(append(signed, 'texto\n'), {})],
  ['another file', () => Buffer.concat([signed, Buffer.from('PK\x03\x04'), Buffer.alloc(5000, 7)])],
])('%s after the signature is stray bytes', async (_name, make) => {
  for (const pdf of [
    make(),
    ...(make().toString().endsWith('EOF\n') ? [await signedBy(make())] : []),
  ]) {
    const { integrity, changes } = await verify(pdf);
    expect([integrity, changes.map(({ kind }) => kind)]).toEqual(['modified', ['stray_bytes']]);
  }
});

test.each<[string, () => Buffer]>([
  ['an object inside a stream', () => appendSource(signed, { 9000: streamSource(HIDDEN) })],
  ['an object inside a comment', () => appendSource(append(signed, `%${CONTENT} 0 obj\n`), {})],
  [
    'a trailer inside a stream',
    () => appendSource(signed, { 9000: streamSource('trailer <</Root 9 0 R>>') }),
  ],
  [
    'a packed object that is not listed',
    () => appendPacked(signed, { [FONT]: '<< >>', 8000: '1' }, ['8000']),
  ],
  [
    'a key given twice',
    () => appendSource(signed, { [PAGE]: pageSource.replace('<<', '<< /Rotate 0 ') }),
  ],
  [
    'a packed key given twice',
    () => appendPacked(signed, { [PAGE]: pageSource.replace('<<', '<< /Rotate 0 ') }),
  ],
  [
    'a real where an integer must be',
    () => appendSource(signed, { [PAGE]: pageSource.replace('/Rotate 90', '/Rotate 90.0') }),
  ],
  [
    'such a real in an object of its own',
    () =>
      appendSource(signed, {
        [PAGE]: pageSource.replace('/Rotate 90', '/Rotate 9000 0 R'),
        9000: '90.0',
      }),
  ],
  ['an exponent', () => appendSource(signed, { [PAGE]: pageSource.replace('612', '6.12e2') })],
  [
    'a number too long to read',
    () => appendSource(signed, { [PAGE]: pageSource.replace('612', `${'0'.repeat(300)}612`) }),
  ],
  [
    'a name behind a reference',
    () =>
      appendSource(signed, {
        [FONT]: sourceOf(signed, FONT).replace('/Type1', '9000 0 R'),
        9000: '/Type1',
      }),
  ],
  [
    'a reference of the wrong generation',
    () =>
      appendSource(signed, {
        [PAGE]: pageSource.replace('<<', '<< /Annots 9000 1 R '),
        9000: '[<< /Subtype /Square /Rect [0 0 612 792] >>]',
      }),
  ],
  [
    'a stream of the wrong length',
    () =>
      appendSource(signed, { [CONTENT]: streamSource(SHOWN).replace(/Length \d+/, 'Length 9') }),
  ],
  [
    'a stream with no line break',
    () => appendSource(signed, { [CONTENT]: streamSource(SHOWN).replace('stream\n', 'stream') }),
  ],
  [
    'an object under the wrong number',
    () =>
      appendSource(signed, { 9000: FORGED }, (text) =>
        text.replace('9000 0 obj', `000${CONTENT} 0 obj`),
      ),
  ],
  [
    'an entry given twice',
    () =>
      appendSource(signed, { 9000: '1' }, (text) =>
        text.replace('trailer', '9000 1\n0000000000 00000 f \ntrailer'),
      ),
  ],
  [
    'a size that leaves out objects',
    () => appendSource(signed, {}, (text) => text.replace(/Size \d+/, 'Size 6')),
  ],
  [
    'an update that starts afresh',
    () => appendSource(signed, {}, (text) => text.replace(/\/Prev \d+/, '')),
  ],
  [
    'an update that claims encryption',
    () =>
      appendSource(signed, {}, (text) =>
        text.replace('/Size', '/Encrypt << /Filter /Standard >> /Size'),
      ),
  ],
  [
    'a second cross-reference',
    () =>
      appendSource(signed, {}, (text) =>
        text.replace('/Size', `/XRefStm ${PdfFile.open(signed).index.sections[0]!.start} /Size`),
      ),
  ],
  ['a whole new file', () => Buffer.concat([signed, makePdf()])],
  [
    'another catalog in an update that the next undoes',
    () => {
      const detour = appendSource(signed, { 9000: '<< >>' }, (text) =>
        text.replace('/Root 1 ', '/Root 9000 '),
      );
      return appendSource(detour, {}, (text) => text.replace('/Root 9000 ', '/Root 1 '));
    },
  ],
  [
    'a forgery that the next update points away from',
    () => {
      const original = String(signed.indexOf(`\n${CONTENT} 0 obj`) + 1).padStart(10, '0');
      const entry = `${CONTENT} 1\n${original} 00000 n \ntrailer`;
      return appendSource(appendSource(signed, { [CONTENT]: FORGED }), {}, (text) =>
        text.replace('trailer', entry),
      );
    },
  ],
  [
    'a forgery that the next update packs over',
    () =>
      appendPacked(appendSource(signed, { [PAGE]: '<< /Type /Page >>' }), { [PAGE]: pageSource }),
  ],
])('%s is modified', async (_name, make) => {
  expect((await verify(make())).integrity).toBe('modified');
});

describe('a file that was made to be changed later', () => {
  const expectModified = async (pdf: Buffer) =>
    expect((await verify(pdf)).integrity).toBe('modified');

  test('content that a later revision supplies', async () => {
    const pdf = await signedBy(makePdf({ pages: [{ entries: '/Group 9000 0 R' }] }));
    await expectModified(appendSource(pdf, { 9000: '<< /S /Transparency >>' }));
  });

  test('a length that a later revision shortens', async () => {
    const content = '<< /Length 5001 0 R >>\nstream\nq Q\nendstream q Q\nendstream';
    const pdf = await signedBy(
      makePdf({ pages: [{ entries: '/Thumb 5000 0 R' }], objects: { 5000: content, 5001: '17' } }),
    );
    await expectModified(appendSource(pdf, { 5001: '3' }));
  });

  test('content that doubles as metadata', async () => {
    const pdf = await signedBy(makePdf({ catalog: `/Metadata ${contentObject(1)} 0 R` }));
    await expectModified(appendSource(pdf, { [contentObject(1)]: FORGED }));
  });

  test("an empty field that doubles as a page's images", async () => {
    const pages = [
      { entries: '/Annots [5001 0 R]' },
      { entries: '/PieceInfo << /XObject 5001 0 R >>' },
    ];
    const pdf = await signedBy(makeForm('', { pages }));
    const filled = edit(pdf, (e) => e.update(e.field('nota'), { V: e.add(stream('1 g')) }));
    await expectModified(filled.sign(await stranger()));
  });

  test('a hidden layer, swapped for an equal one that is not hidden', async () => {
    const layer = '<< /Type /OCG /Name (oculta) >>';
    const pdf = await signedBy(
      makePdf({
        pages: [{ entries: '/Annots [<< /Subtype /Square /Rect [0 0 612 792] /OC 5000 0 R >>]' }],
        catalog: '/OCProperties << /OCGs [5000 0 R] /D << /OFF [5000 0 R] >> >>',
        objects: { 5000: layer },
      }),
    );
    const swapped = sourceOf(pdf, page(1).number).replace('/OC 5000', '/OC 9000');
    await expectModified(appendSource(pdf, { [page(1).number]: swapped, 9000: layer }));
  });

  test('a value that readers draw, given its first style or font', async () => {
    const value = (style: string) => ({
      5000: `<< /Subtype /Widget /FT /Tx /T (monto) /V (100) ${style} /Rect [0 0 90 20] >>`,
    });
    const unstyled = await signedBy(makeForm('', { objects: value('') }));
    await expectModified(
      edit(unstyled, (e) => e.update(e.acroForm, { DA: Text.of('1 g') })).save(),
    );

    const fontless = await signedBy(makeForm('', { objects: value('/DA (/Nueva 9 Tf)') }));
    const fonts = dict({ Font: dict({ Helv: new Ref(5006), Nueva: new Ref(FONT) }) });
    await expectModified(edit(fontless, (e) => e.update(e.acroForm, { DR: fonts })).save());
  });
});
