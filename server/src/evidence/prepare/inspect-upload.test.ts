import { deflateSync } from 'node:zlib';
import { LIMITS, type ErrorCode } from '@rubrica/shared/contracts';
import { EvidenceError, inspectUpload } from '../index';
import { Ref, Text, dict } from '../pdf/objects';
import { Flow, verify } from '../test/flow';
import { makeForm } from '../test/make-form';
import { contentObject, makePdf, streamSource } from '../test/make-pdf';
import { appendSource, edit, replaceText, stranger, stream } from '../test/tamper';
import { pdftotext, qpdf, qpdfFaults, testWith } from '../test/tools';

async function expectRefusal(pdf: Buffer, code: ErrorCode) {
  for (const attempt of [() => inspectUpload({ pdf }), () => Flow.prepare(pdf)]) {
    const error = await attempt().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(EvidenceError);
    expect(error.code).toBe(code);
  }
}

const signed = async (pdf = makePdf()) => edit(pdf).sign(await stranger());
const append = (pdf: Buffer, text: string) => Buffer.concat([pdf, Buffer.from(text)]);

const withOutline = (outline: string) =>
  makePdf({ catalog: '/Outlines 5000 0 R', objects: { 5000: outline } });
const withLink = (left: string) =>
  makePdf({
    pages: [
      { entries: `/Annots [<< /Subtype /Link /Rect [0 0 9 9] /Dest [4 0 R /XYZ ${left} 0 0] >>]` },
    ],
  });

async function certified(level: number) {
  const reference = dict({ TransformMethod: 'DocMDP', TransformParams: dict({ P: level }) });
  return edit(makePdf()).sign(await stranger(), undefined, dict({ Reference: [reference] }));
}

async function locked(lock: Parameters<typeof dict>[0]) {
  const revision = edit(makeForm(), (e) => e.update(e.field('testigo'), { Lock: dict(lock) }));
  return revision.sign(await stranger(), revision.field('testigo'));
}

function compressionBomb() {
  const zeros = deflateSync(deflateSync(Buffer.alloc(200 * 1024 * 1024))).toString('latin1');
  const entries = '/Type /XRef /W [1 2 1] /Size 9 /Root 1 0 R /Filter [/FlateDecode /FlateDecode]';
  const body = `%PDF-1.7\n1 0 obj\n${streamSource(zeros, entries)}\nendobj\nstartxref\n9\n%%EOF\n`;
  return Buffer.from(body, 'latin1');
}

test('an upload gives its displayed sizes and how many signatures it has', async () => {
  const pdf = makePdf({ pages: [{}, { width: 300, height: 500, rotate: 90 }] });
  const pages = [
    { width: 612, height: 792 },
    { width: 500, height: 300 },
  ];
  expect(await inspectUpload({ pdf })).toEqual({ pages, signatures: 0 });
  expect(await inspectUpload({ pdf: await signed(pdf) })).toEqual({ pages, signatures: 1 });
});

test.each<[string, ErrorCode, () => Buffer | Promise<Buffer>]>([
  ['an empty file', 'file_empty', () => Buffer.alloc(0)],
  ['another kind of file', 'not_pdf', () => Buffer.from('PK\x03\x04 un documento de Word')],
  ['a header alone', 'pdf_damaged', () => Buffer.from('%PDF-1.7\n%%EOF\n')],
  ['half a file', 'pdf_damaged', () => makePdf().subarray(0, 400)],
  ['a file cut inside its last offset', 'pdf_damaged', () => makePdf().subarray(0, -8)],
  ['a file cut before its last offset', 'pdf_damaged', () => makePdf().subarray(0, -11)],
  ['a signed file with no end marker', 'pdf_damaged', async () => (await signed()).subarray(0, -6)],
  [
    'a signed file with a bad token',
    'pdf_damaged',
    () => signed(withOutline('<< /X undefined >>')),
  ],
  ['a bad token in a font', 'pdf_damaged', () => replaceText(makePdf(), '/Type1', 'NaN   ')],
  ['a bad token in a page size', 'pdf_damaged', () => replaceText(makePdf(), '612', 'NaN')],
  [
    'a bad token in a reference to content',
    'pdf_damaged',
    () => replaceText(makePdf(), 'Contents 5 0 R', 'Contents 5 0 X'),
  ],
  [
    'a bad token in a content stream',
    'pdf_damaged',
    () =>
      makePdf({
        objects: { 5000: streamSource('', '/Filter undefined') },
        pages: [{ entries: '/Contents 5000 0 R' }],
      }),
  ],
  [
    'a bad token in an appearance',
    'pdf_damaged',
    () => replaceText(makeForm(), '0 0 1 1]', '0 0 1 x]'),
  ],
  ['an object that never ends', 'pdf_damaged', () => withOutline('<< /Title (a) /X [')],
  [
    'a file cut inside an update',
    'pdf_damaged',
    () => appendSource(makePdf(), { 9: '(x)' }).subarray(0, -40),
  ],
  ['a file with no pages', 'pdf_damaged', () => makePdf({ pages: 0 })],
  ['a lost page', 'pdf_damaged', () => replaceText(makePdf(), '/Kids [4', '/Kids [9')],
  [
    'a page that lost its content',
    'pdf_damaged',
    () => replaceText(makePdf(), '5 0 obj', '       '),
  ],
  [
    'a page hidden by a wrong count',
    'pdf_damaged',
    () => replaceText(makePdf({ pages: 2 }), '/Count 2', '/Count 1'),
  ],
  ['a page tree that loops', 'pdf_damaged', () => replaceText(makePdf(), '/Kids [4', '/Kids [2')],
  ['endless nesting', 'pdf_damaged', () => makePdf({ catalog: `/X ${'['.repeat(100_000)}` })],
  ['a compression bomb', 'file_too_complex', compressionBomb],
  ['a dynamic form', 'file_too_complex', () => makePdf({ catalog: '/NeedsRendering true' })],
  ['too many pages', 'pdf_too_many_pages', () => makePdf({ pages: LIMITS.pdfPages + 1 })],
  [
    'a value that nobody has drawn and we cannot',
    'text_unsupported',
    () => replaceText(makeForm('/NeedAppearances true'), '(Mil pesos)', '<FEFF5343> '),
  ],
  [
    'a file encrypted to a certificate',
    'pdf_password',
    () => replaceText(makePdf(), '/Size', '/Encrypt << /Filter /Adobe.PubSec /V 4 >> /Size'),
  ],
  ['a file certified against all changes', 'pdf_certified', () => certified(1)],
  ['a file certified for its own fields only', 'pdf_certified', () => certified(2)],
  ['a file certified for notes', 'pdf_certified', () => certified(3)],
  ['a signature that locks every field', 'pdf_certified', () => locked({ Action: 'All' })],
  [
    'a signature that locks the document',
    'pdf_certified',
    () => locked({ Action: 'Include', P: 1 }),
  ],
  [
    'a broken signature',
    'pdf_signature_broken',
    async () => replaceText(await signed(), 'hoja 1', 'hoja 2'),
  ],
  [
    'a change after a signature',
    'pdf_signature_broken',
    async () => edit(await signed(), (e) => e.set(new Ref(contentObject(1)), stream(''))).save(),
  ],
  [
    'a field slipped in for our seal to cover',
    'pdf_signature_broken',
    async () =>
      edit(await signed(), (e) =>
        e.addWidget({ FT: 'Tx', Rect: [0, 0, 612, 792], AP: e.cover() }),
      ).save(),
  ],
  [
    'a partial version of one of ours',
    'pdf_partial',
    async () => (await Flow.prepare(makePdf())).sign(0),
  ],
])('%s is refused as %s', async (_name, code, make) => expectRefusal(await make(), code));

test.each<[string, () => Buffer | Promise<Buffer>, boolean]>([
  ['the most pages allowed', () => makePdf({ pages: LIMITS.pdfPages }), false],
  ['a wrong stream length', () => replaceText(makePdf(), /Length \d\d/, 'Length 11'), false],
  ['a reference to nothing', () => makePdf({ catalog: '/Outlines 9 0 R' }), false],
  ['a reference of an old generation', () => makePdf({ catalog: '/Outlines 3 1 R' }), false],
  ['a very long name', () => makePdf({ catalog: `/${'N'.repeat(300)} 1` }), false],
  ['space after a signature', async () => append(await signed(), '\r\n\0\0'), false],
  ['a lock on one field', () => locked({ Action: 'Include', Fields: [Text.of('nota')] }), false],
  ['our prepared file that nobody signed', async () => (await Flow.prepare(makePdf())).pdf, false],
  ['bytes before the header', () => replaceText(makePdf(), /^/, 'HTTP/1.1 200 OK\n\n'), true],
  ['bytes after the end', () => append(makePdf(), '<html>gracias</html>'), true],
  ['a file with no end marker', () => makePdf().subarray(0, -6), true],
  ['a file with half an end marker', () => makePdf().subarray(0, -4), true],
  ['a link to NaN', () => withLink('NaN'), true],
  ['an undefined value in an outline', () => withOutline('<< /Title (a) /X undefined >>'), true],
  ['a stray word in an outline', () => withOutline('<< /Title (a) undefined /Count 0 >>'), true],
  ['an undefined outline', () => withOutline('undefined'), true],
  [
    'a bad token and wrong offsets',
    () => replaceText(withLink('NaN'), '1 0 obj', '% movido\n1 0 obj'),
    true,
  ],
  ['wrong offsets', () => replaceText(makePdf(), '1 0 obj', '% movido\n1 0 obj'), true],
  ['a table that starts at one', () => replaceText(makePdf(), 'xref\n0 1', 'xref\n1 1'), true],
])('%s can be signed', async (_name, make, isRewritten) => {
  const upload = await make();
  const pdf = await (await Flow.prepare(upload)).finish();
  expect(await verify(pdf)).toMatchObject({ integrity: 'intact', complete: true });
  expect(pdf.indexOf(upload) !== 0).toBe(isRewritten);
});

testWith('qpdf', 'pdftotext')('a repair loses only the bad token, packed or not', async () => {
  const packed = qpdf(withLink('777777'), ['--object-streams=generate', '--qdf']);
  for (const upload of [withLink('NaN'), replaceText(packed, ' 777777', ' NaN   ')]) {
    const pdf = await (await Flow.prepare(upload)).finish();
    expect(pdf.toString('latin1')).toContain('/XYZ null 0 0');
    expect(pdftotext(pdf)).toContain('Contrato de prueba, hoja 1');
    expect(qpdfFaults(pdf)).toEqual([]);
  }
});

test('an update that lacks only its end marker is kept', async () => {
  const updated = appendSource(makePdf(), { [contentObject(1)]: streamSource('% nuevo') });
  expect((await Flow.prepare(updated.subarray(0, -6))).pdf.includes('% nuevo')).toBe(true);
});

const SCHEMES = {
  'RC4, 40 bits': ['40'],
  'RC4, 128 bits': ['128', '--use-aes=n'],
  'RC4 as a crypt filter': ['128', '--use-aes=n', '--force-V4'],
  'AES-128': ['128', '--use-aes=y'],
  'AES-128 with plain metadata': ['128', '--use-aes=y', '--cleartext-metadata'],
  'AES-256, revision 5': ['256', '--force-R5'],
  'AES-256': ['256'],
};

describe.each(Object.entries(SCHEMES))('encryption by %s', (_name, scheme) => {
  const encrypt = (password: string) =>
    ['disable', 'generate'].map((packing) =>
      qpdf(makeForm('/NeedAppearances true'), [
        '--allow-weak-crypto',
        `--object-streams=${packing}`,
        '--encrypt',
        password,
        'owner',
        ...scheme,
        '--',
      ]),
    );

  testWith('qpdf')('is refused when it needs a password to open', async () => {
    for (const pdf of encrypt('abrir')) await expectRefusal(pdf, 'pdf_password');
  });

  testWith('qpdf', 'pdftotext')('is removed when it does not', async () => {
    for (const upload of encrypt('')) {
      const pdf = await (await Flow.prepare(upload)).finish();
      expect(await verify(pdf)).toMatchObject({ integrity: 'intact', complete: true });
      expect(pdftotext(pdf)).toMatch(/Contrato de prueba, hoja 1[^]*Mil pesos/);
      expect(qpdfFaults(pdf)).toEqual([]);
    }
  });
});

testWith('qpdf')('a file that is both signed and encrypted is refused', async () => {
  const pdf = qpdf(await signed(), ['--encrypt', '', 'owner', '256', '--']);
  await expectRefusal(pdf, 'pdf_signed_protected');
});
