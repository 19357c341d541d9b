import { PdfFile } from '../../pdf/pdf-file';
import { readPageTree } from '../../pdf/pages';
import { fingerprintOf } from '../../pki/certificate';
import { verify } from '../../test/flow';
import { makeCompassMark } from '../../test/make-mark';
import {
  inFolder,
  pdfsig,
  pdftoppm,
  pdftotext,
  pyhanko,
  qpdfFaults,
  run,
  testWith,
  zbarimg,
} from '../../test/tools';
import { checkLetterhead, type EvidenceInput } from '../index';
import { makeLetterhead } from '../test/make-letterhead';
import {
  CONSENT,
  WITH_FIEL,
  chainOf,
  makeInput,
  signatureOf,
  withRecord,
  withToken,
} from '../test/make-pack';
import { writeSheet } from './write-sheet';

let input: EvidenceInput;
let plain: Buffer;
let onLetterhead: Buffer;

beforeAll(async () => {
  input = await makeInput();
  plain = await writeSheet({ ...input, logo: await makeCompassMark() });
  onLetterhead = await writeSheet({
    ...input,
    letterhead: await checkLetterhead({ pdf: makeLetterhead() }),
  });
});

const wordsOf = (pdf: Uint8Array) => pdftotext(pdf).replace(/\s+/g, ' ');
const countPages = (pdf: Uint8Array) => readPageTree(PdfFile.open(pdf)).pages.length;
const withText = testWith('pdftotext');

/** The edges of all the text, over every page. */
function extentOf(pdf: Uint8Array) {
  const { text } = inFolder({ 'in.pdf': pdf }, (folder) =>
    run('pdftotext', ['-bbox', 'in.pdf', '-'], folder),
  );
  const edges = (name: string) =>
    Array.from(text.matchAll(new RegExp(`${name}="([^"]+)"`, 'g')), ([, at]) => Number(at)).sort(
      (a, b) => a - b,
    );
  return {
    left: edges('xMin')[0]!,
    top: edges('yMin')[0]!,
    right: edges('xMax').at(-1)!,
    bottom: edges('yMax').at(-1)!,
  };
}

test("is sealed as that document's sheet, and is not taken for the document", async () => {
  for (const sheet of [plain, onLetterhead]) {
    expect(await verify(sheet)).toMatchObject({
      integrity: 'intact',
      trusted: true,
      documentId: null,
      sheetOf: input.record.document.id,
      signatures: [{ kind: 'seal', timeSource: 'trusted_timestamp', pages: [] }],
    });
  }
});

testWith('pdfsig', 'qpdf')('pdfsig and qpdf accept it', () => {
  for (const sheet of [plain, onLetterhead]) {
    expect(pdfsig(sheet)).toEqual([{ field: 'rubrica-sheet-seal', valid: true }]);
    expect(qpdfFaults(sheet)).toEqual([]);
  }
});

testWith('pyhanko')('pyHanko accepts it', () => {
  expect(pyhanko([plain, onLetterhead], input.rootPem)).toMatchObject([
    [{ accepted: true }],
    [{ accepted: true }],
  ]);
});

testWith('pdftoppm', 'zbarimg')('its QR code leads to the public verification', () => {
  for (const sheet of [plain, onLetterhead]) {
    for (const dpi of [100, 150, 300]) expect(zbarimg(sheet, 1, dpi)).toBe(input.record.verifyUrl);
  }
});

withText('says all that is known of the document and each signer', () => {
  const { document, company, signatures, audit } = input.record;
  const pages = countPages(plain);
  const expected = [
    ...[
      company.name,
      document.name,
      document.id,
      'CRM-20931',
      'SOL-0042',
      document.originalSha256,
      document.finalSha256,
    ],
    '30 de noviembre de 2026, 21:29:58 (Ciudad de México) · 2026-12-01 03:29:58 UTC',
    ...signatures.flatMap(({ id, name, servedSha256, userAgent }) => [
      id,
      name,
      servedSha256,
      userAgent!,
    ]),
    'Firma electrónica simple: dibujó su firma',
    'Nombre Oldřich Vaněk Sin comprobar Correo',
    'Nombre Gloria Hernández GLORIA HERNÁNDEZ GARCÍA Según su certificado',
    'Firmó 1 de diciembre de 2026, 10:09:42 2026-12-01 16:09:42 UTC',
    ...['203.0.113.7', '19.43261, -99.13321 (±12 m)', 'No compartió su ubicación', CONSENT],
    ...['30001000000500003415', 'revocación no consultada', 'no traía la llave'],
    ...[
      'admin@example.com creó el documento',
      `Hash final ${audit.head}`,
      fingerprintOf(input.rootPem),
    ],
    ...[
      'el documento no tiene constancia NOM-151',
      'No es una firma electrónica avanzada',
      `Página ${pages} de ${pages}`,
    ],
  ];
  const words = wordsOf(plain);
  expect(expected.filter((text) => !words.includes(text))).toEqual([]);
  expect(words).not.toMatch(/\[U\+|Atención|sin enviarse/);
});

withText('puts a name in the mouth of a signer only if they typed it', async () => {
  const invited = { email: 'ana@example.com', name: null, rfc: null, curp: null, capacity: null };
  const wordsFor = async (name: string) =>
    wordsOf(
      await writeSheet(withRecord(input, { signatures: [signatureOf(0, { name, invited })] })),
    );
  expect(await wordsFor('Ana Ruiz')).toContain('Sin comprobar Firmó con el nombre Ana Ruiz');
  expect(await wordsFor(invited.email)).not.toContain('con el nombre');
});

withText('calls a token a constancia only if it is one', async () => {
  const issued = wordsOf(await writeSheet(await withToken(input, true)));
  expect(issued).toMatch(/emitió una constancia.*PSC de pruebas/);
  expect(issued).not.toContain('no tiene constancia');
  const other = wordsOf(await writeSheet(await withToken(input, false)));
  expect(other).toMatch(/no tiene constancia NOM-151.*no se pudo comprobar como constancia/);
  expect(other).not.toMatch(/Emitida|emitió una constancia/);
});

withText(
  'owns up to a key opened here, a failed viewer, unsent mail and a broken chain',
  async () => {
    const signatures = [
      signatureOf(0, {
        ...WITH_FIEL,
        keyOpenedBy: 'server',
        viewerFailed: true,
        wasCodeSent: false,
      }),
    ];
    const { events } = chainOf(input.record.document.id, [
      { type: 'invited', signerId: 'signer-0', data: { delivery: 'saved' } },
    ]);
    const words = wordsOf(
      await writeSheet(withRecord(input, { signatures, audit: { events, head: '0'.repeat(64) } })),
    );
    expect(words).toMatch(
      /un código que se guardó.*memoria del servidor.*no pudo mostrar las páginas.*La bitácora se alteró/,
    );
    expect(words).not.toMatch(/no traía la llave|que se envió ahí|Firma electrónica simple/);
  },
);

testWith('pdftoppm')('shows the logo, or else the letterhead on every page', async () => {
  const colorAt = async (pdf: Buffer, page: number, x: number, y: number) => {
    const { data, width } = await pdftoppm(pdf, page);
    return data.toString('hex', 3 * (y * width + x), 3 * (y * width + x + 1));
  };
  expect([await colorAt(plain, 2, 64, 38), await colorAt(plain, 2, 300, 3)]).toEqual([
    'ff0000',
    '6847a2',
  ]);
  for (let page = 1; page <= countPages(onLetterhead); page++) {
    expect(await colorAt(onLetterhead, page, 500, 30)).toBe('00ff00');
  }
});

testWith('pdftoppm', 'zbarimg')('can be read on a black letterhead', async () => {
  const black = makeLetterhead({ paper: '0 0 0' });
  const sheet = await writeSheet({ ...input, letterhead: await checkLetterhead({ pdf: black }) });
  const { data, width } = await pdftoppm(sheet);
  const [outside, inside] = [20, 55].map((x) => data[3 * (400 * width + x)]);
  expect([outside, inside! > 220]).toEqual([0, true]);
  expect(zbarimg(sheet)).toBe(input.record.verifyUrl);
});

withText('keeps odd and long text whole, as text, and inside the margins', async () => {
  const odd = '<b>Ñ</b> =1+1 ) Tj \\ 株式 🦄 שלום a\u202eb\u0007';
  const shown =
    '<b>Ñ</b>=1+1)Tj\\[U+682A][U+5F0F][U+1F984][U+05E9][U+05DC][U+05D5][U+05DD]a[U+202E]b[U+0007]';
  const signatures = [
    signatureOf(0, {
      name: 'Ж'.repeat(200),
      userAgent: odd + 'Ω'.repeat(9000),
      consent: 'línea\n'.repeat(150),
    }),
  ];
  const document = { ...input.record.document, name: '中'.repeat(200), externalId: odd };
  const company = { name: `${'字'.repeat(199)}ß`, primaryColor: '#ffffff' };
  const changed = withRecord(input, { signatures, document, company });

  const letterhead = await checkLetterhead({
    pdf: makeLetterhead({ width: 842, height: 595, hasText: false }),
  });
  const sheet = await writeSheet({ ...changed, letterhead });
  const text = pdftotext(sheet).replace(/\s/g, '');
  const count = (piece: string) => text.split(piece).length - 1;
  expect([shown, 'Ω', '[U+4E2D]', '[U+5B57]'].map(count)).toEqual([2, 9000, 201, 199]);
  expect(text).toContain('Ж'.repeat(200));
  expect(text).toContain('eselnúmeroUnicode');
  const { left, top, right, bottom } = extentOf(sheet);
  expect([left > 57, top > 113, right < 842 - 57, bottom < 595 - 85]).toEqual([
    true,
    true,
    true,
    true,
  ]);

  const bare = extentOf(await writeSheet(changed));
  expect([bare.left > 53, bare.top > 20, bare.right < 612 - 53, bare.bottom < 792 - 36]).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

withText('holds 50 signers and 3,000 events', async () => {
  const signatures = Array.from({ length: 50 }, (_, index) => signatureOf(index));
  const audit = chainOf(
    input.record.document.id,
    Array(3000).fill({ signerId: 'signer-49', ip: '2001:db8::1' }),
  );
  const sheet = await writeSheet(withRecord(input, { signatures, audit }));
  const found = new Set(wordsOf(sheet).split(' '));
  const ids = [...signatures.map(({ id }) => id), ...audit.events.map(({ hash }) => hash)];
  expect(ids.filter((id) => !found.has(id))).toEqual([]);
  expect((await verify(sheet)).integrity).toBe('intact');
});
