import fc from 'fast-check';
import { EvidenceError } from '../evidence-error';
import { displayedSize, readPageTree } from '../pdf/pages';
import { PdfFile } from '../pdf/pdf-file';
import { corpusFile, corpusPdfs, describeCorpus } from '../test/corpus';
import { Flow, verify } from '../test/flow';
import { makeForm } from '../test/make-form';
import { makePdf, streamSource } from '../test/make-pdf';
import { pdftoppm, pdftotext, qpdf, qpdfFaults, testWith, type Rendering } from '../test/tools';
import { checkLetterhead } from './index';
import { makeLetterhead } from './test/make-letterhead';

const sizesOf = (pdf: Uint8Array) => readPageTree(PdfFile.open(pdf)).pages.map(displayedSize);
const codeOf = (pdf: Uint8Array) => checkLetterhead({ pdf }).catch((error) => error.code);
const UPRIGHT = ['ff0000', '00ff00', '0000ff', 'ffffff'];

/** At the top left, the top right, the bottom and the middle. */
async function colorsOf(pdf: Uint8Array) {
  const { data, width, height } = await pdftoppm(pdf);
  const points = [
    [3, 3],
    [width - 4, 3],
    [3, height - 4],
    [width >> 1, height >> 1],
  ];
  return points.map(([x, y]) => data.subarray(3 * (y! * width + x!)).toString('hex', 0, 3));
}

/** One page of ours with these objects and this content. */
function drawing(content: string, resources: string, objects = {}, catalog = '') {
  const page = '<< /Type /Page /Parent 5001 0 R /MediaBox [0 0 612 792] /Contents 5002 0 R >>';
  const tree = `<< /Type /Pages /Kids [5000 0 R] /Count 1 /Resources << ${resources} >> >>`;
  const root = `<< /Type /Catalog /Pages 5001 0 R ${catalog} >>`;
  return makePdf({ objects: { 1: root, 5000: page, 5001: tree, 5002: content, ...objects } });
}

testWith('pdftoppm', 'qpdf')('gives one upright page, whatever the rotation and crop', async () => {
  for (const rotate of [0, 90, 180, 270]) {
    const pdf = makeLetterhead({ width: 595, height: 842, rotate, origin: 40 });
    const letterhead = await checkLetterhead({ pdf });
    expect(sizesOf(letterhead)).toEqual([{ width: 595, height: 842 }]);
    expect([await colorsOf(pdf), await colorsOf(letterhead)]).toEqual([UPRIGHT, UPRIGHT]);
    expect(qpdfFaults(letterhead)).toEqual([]);
  }
});

testWith('pdftoppm')(
  'brings any page to a usual size, and a banner to the top of one',
  async () => {
    for (const given of [
      { width: 85, height: 110 },
      { width: 2550, height: 3300 },
      { entries: '/UserUnit 4' },
    ]) {
      const letterhead = await checkLetterhead({ pdf: makeLetterhead(given) });
      expect([sizesOf(letterhead), await colorsOf(letterhead)]).toEqual([
        [{ width: 612, height: 792 }],
        UPRIGHT,
      ]);
    }
    const banner = await checkLetterhead({ pdf: makeLetterhead({ width: 1224, height: 200 }) });
    expect(await colorsOf(banner)).toEqual(['ff0000', '00ff00', 'ffffff', 'ffffff']);
  },
);

testWith('qpdf', 'pdftotext')(
  'keeps the drawing, and no script, form, annotation or other page',
  async () => {
    const script = '<< /S /JavaScript /JS (app.alert(1)) >>';
    const form = streamSource(
      'BT /F1 9 Tf 50 50 Td (Membrete) Tj ET',
      `/Subtype /Form /BBox [0 0 612 792] /AA << /O ${script} >> /X 5004 0 R /P 4 0 R`,
    );
    const resources = '/Font << /F1 3 0 R >> /XObject << /A 5003 0 R >>';
    const scripted = drawing(
      streamSource('/A Do'),
      resources,
      { 5003: form, 5004: script },
      `/OpenAction ${script}`,
    );
    for (const pdf of [scripted, makeForm()]) {
      const letterhead = await checkLetterhead({ pdf });
      const source = qpdf(letterhead, ['--qdf']).toString('latin1');
      expect(source).not.toMatch(/JavaScript|alert|AcroForm|Annot|Widget|\/AA|OpenAction/);
      expect(source.match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
    expect(pdftotext(await checkLetterhead({ pdf: scripted }))).toContain('Membrete');
  },
);

testWith('pdftoppm')('leaves a hidden layer hidden', async () => {
  const pdf = drawing(
    streamSource('/OC /Guides BDC 0 g 0 0 612 792 re f EMC'),
    '/Properties << /Guides 5003 0 R >>',
    { 5003: '<< /Type /OCG /Name (Guides) >>' },
    '/OCProperties << /OCGs [5003 0 R] /D << /OFF [5003 0 R] >> >>',
  );
  expect(await colorsOf(await checkLetterhead({ pdf }))).toEqual(Array(4).fill('ffffff'));
});

testWith('qpdf', 'pdftoppm')(
  'takes an owner password, and refuses one that is needed to open',
  async () => {
    const lock = (password: string) =>
      qpdf(makeLetterhead(), ['--encrypt', password, 'dueño', '256', '--modify=none', '--']);
    expect(await colorsOf(await checkLetterhead({ pdf: lock('') }))).toEqual(UPRIGHT);
    expect(await codeOf(lock('clave'))).toBe('pdf_password');
  },
);

test('takes a signed file, even a partial one, and carries none of its signatures', async () => {
  const flow = await Flow.prepare(makeLetterhead());
  for (const pdf of [await flow.sign(0), (await flow.sign(1), await flow.complete())]) {
    expect(await verify(await checkLetterhead({ pdf }))).toMatchObject({
      integrity: 'unsigned',
      documentId: null,
    });
  }
});

test('refuses what is no PDF, or a damaged one', async () => {
  expect(await codeOf(new Uint8Array())).toBe('file_empty');
  expect(await codeOf(Buffer.from('\x89PNG'))).toBe('not_pdf');
  expect(await codeOf(makeLetterhead().subarray(0, 700))).toBe('pdf_damaged');
  expect(await codeOf(drawing(streamSource('no es zlib', '/Filter /FlateDecode'), ''))).toBe(
    'pdf_damaged',
  );
});

test('takes a file whose index is wrong, unless it lost an image that it shows', async () => {
  const image = streamSource(
    'x',
    '/Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray',
  );
  const pdf = drawing(streamSource('/Logo Do'), '/XObject << /Logo 5003 0 R >>', { 5003: image });
  const cutFrom = (text: string) =>
    Buffer.concat([pdf.subarray(0, pdf.indexOf(text)), pdf.subarray(pdf.indexOf('trailer'))]);
  expect(sizesOf(await checkLetterhead({ pdf: cutFrom('xref') }))).toHaveLength(1);
  expect(await codeOf(cutFrom('5003 0 obj'))).toBe('pdf_damaged');
});

testWith('pdftoppm')('takes content in an old encoding', async () => {
  const content = '0 g 0 0 612 792 re f';
  const runs = `${String.fromCharCode(content.length - 1)}${content}\x80`;
  const pdf = drawing(streamSource(runs, '/Filter [/RunLengthDecode]'), '');
  expect(await colorsOf(await checkLetterhead({ pdf }))).toEqual(Array(4).fill('000000'));
});

test('a mutated file is refused or taken, and never crashes', async () => {
  const pdf = makeLetterhead({ rotate: 90, origin: 10 });
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(pdf.length - 1)), fc.nat(255), async (at, byte) => {
      const result = await checkLetterhead({ pdf: pdf.with(at, byte) }).catch((error) => error);
      if (!(result instanceof EvidenceError)) expect(sizesOf(result)).toHaveLength(1);
    }),
    { seed: 151, numRuns: 40 },
  );
});

/** The mean difference of two renderings, from 0 to 255. */
function distance(a: Rendering, b: Rendering) {
  const total = a.data.reduce((sum, value, at) => sum + Math.abs(value - b.data[at]!), 0);
  return total / a.data.length;
}

describeCorpus('real files', () => {
  testWith('pdftoppm', 'qpdf')(
    'each is taken, and looks as its first page did',
    async () => {
      let compared = 0;
      for (const folder of ['pdf', 'signed-pdf']) {
        for (const name of corpusPdfs(folder).filter((it) => !it.includes('user-password'))) {
          const pdf = corpusFile(`${folder}/${name}`);
          const letterhead = await checkLetterhead({ pdf });
          expect([name, qpdfFaults(letterhead)]).toEqual([name, []]);
          const [before, after] = [await pdftoppm(pdf, 1, 36), await pdftoppm(letterhead, 1, 36)];
          // A page of an unusual size is scaled.
          if (before.width !== after.width || before.height !== after.height) continue;
          // What differs is the annotations, and the edges of letters.
          expect([name, distance(before, after) < 2]).toEqual([name, true]);
          compared++;
        }
      }
      expect(compared).toBeGreaterThan(25);
    },
    180_000,
  );
});
