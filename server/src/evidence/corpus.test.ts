import type { Box } from '@rubrica/shared/contracts';
import { inspectUpload } from './index';
import { needsAppearances, readFormNodes } from './pdf/fields';
import { readRect } from './pdf/pages';
import { PdfFile } from './pdf/pdf-file';
import { corpusFile, corpusPdfs, describeCorpus } from './test/corpus';
import { expectMarks } from './test/expect-marks';
import { Flow, box, layout, testAuthority, verify } from './test/flow';
import { makeCompassMark } from './test/make-mark';
import { pdfsig, pyhanko, qpdfFaults, testWith } from './test/tools';

const NEEDS_PASSWORD = 'user-password-libreoffice.pdf';

interface Signed {
  name: string;
  original: Buffer;
  pdf: Buffer;
  boxes: Box[];
  pages: { width: number; height: number }[];
}

/** Two people sign side by side on every page. */
async function signByTwo(name: string): Promise<Signed> {
  const original = corpusFile(`pdf/${name}`);
  const { pages } = await inspectUpload({ pdf: original });
  const signers = [0, 1].map((index) => {
    const places = pages.map(({ width, height }, position) => ({
      x: width * (0.08 + 0.5 * index),
      y: height * 0.62,
      w: width * 0.3,
      h: Math.max(height * 0.1, 6),
      page: position + 1,
    }));
    return layout(index, { places });
  });
  const flow = await Flow.prepare(original, { signers });
  const pdf = await flow.finish({ mark: await makeCompassMark() });
  return { name, original, pdf, pages, boxes: signers.flatMap(({ places }) => places) };
}

/** Where the reader drew a form's values itself. We draw those in our own font. */
function redrawnAreas({ name, original, pages }: Signed) {
  if (name !== 'libreoffice-form.pdf') return [];
  const file = PdfFile.open(original);
  expect(needsAppearances(file)).toBe(true);
  return readFormNodes(file).flatMap((node) => {
    const [left, bottom, right, top] = readRect(file, node.dict.get('Rect')) ?? [0, 0, 0, 0];
    return { x: left, y: pages[0]!.height - top, w: right - left, h: top - bottom };
  });
}

/** Names the file in a failure, since one test covers them all. */
async function forEachFile(files: Signed[], check: (file: Signed) => unknown) {
  for (const file of files) {
    try {
      await check(file);
    } catch (error) {
      (error as Error).message = `${file.name}: ${(error as Error).message}`;
      throw error;
    }
  }
}

describeCorpus('real PDFs, each signed by two people', () => {
  const files: Signed[] = [];

  beforeAll(async () => {
    const names = corpusPdfs('pdf').filter((name) => name !== NEEDS_PASSWORD);
    for (const name of names) files.push(await signByTwo(name));
    expect(files.length).toBeGreaterThanOrEqual(29);
  }, 120_000);

  test('the one that needs a password is refused', async () => {
    const pdf = corpusFile(`pdf/${NEEDS_PASSWORD}`);
    await expect(inspectUpload({ pdf })).rejects.toMatchObject({ code: 'pdf_password' });
    await expect(Flow.prepare(pdf)).rejects.toMatchObject({ code: 'pdf_password' });
  });

  test('we find each intact and complete, and our signatures trusted', () =>
    forEachFile(files, async ({ pdf }) => {
      const { integrity, complete, signatures } = await verify(pdf);
      expect({ integrity, complete }).toEqual({ integrity: 'intact', complete: true });
      expect(signatures.slice(-3)).toMatchObject([
        { kind: 'graphic', name: 'Ana Ruiz', trusted: true },
        { kind: 'graphic', name: 'Oldřich Vaněk', trusted: true },
        { kind: 'timestamp', trusted: true },
      ]);
    }));

  test('an upload is rewritten only when it must be', () => {
    const rewritten = files.filter(({ original, pdf }) => pdf.indexOf(original) !== 0);
    expect(rewritten.map(({ name }) => name)).toEqual([
      'linearized-hybrid-xref.pdf',
      'owner-password-no-edit.pdf',
      'pdf20-offset-start.pdf',
      'pdfa2a-linearized.pdf',
      'word365.pdf',
    ]);
  });

  testWith('pdfsig')('pdfsig calls every signature valid, also one that was there before', () =>
    forEachFile(files, ({ name, pdf }) => {
      const ours = [/signer-0$/, /signer-1$/];
      const fields = name === 'already-signed.pdf' ? [/^Signature1$/, ...ours, /seal$/] : ours;
      expect(pdfsig(pdf)).toEqual(
        fields.map((field) => ({ field: expect.stringMatching(field), valid: true })),
      );
    }),
  );

  testWith('pyhanko')(
    'pyHanko accepts both signatures and the closing timestamp',
    async () => {
      const { root } = await testAuthority();
      const verdicts = pyhanko(
        files.map(({ pdf }) => pdf),
        root.certificate,
      );
      await forEachFile(files, (file) => {
        const ours = verdicts[files.indexOf(file)]!.filter(({ field }) => field !== 'Signature1');
        expect(ours.filter(({ accepted }) => !accepted)).toEqual([]);
        expect(ours.slice(-3).map(({ isTimestamp }) => isTimestamp)).toEqual([false, false, true]);
      });
    },
    240_000,
  );

  testWith('qpdf')('qpdf finds no new fault', () =>
    forEachFile(files, ({ original, pdf }) => {
      const known = qpdfFaults(original);
      expect(qpdfFaults(pdf).filter((fault) => !known.includes(fault))).toEqual([]);
    }),
  );

  testWith('pdftoppm')(
    'each mark is upright in its box, and the page is otherwise unchanged',
    () =>
      forEachFile(files, async (file) => {
        for (const [index, { height }] of file.pages.entries()) {
          const boxes = file.boxes.filter(({ page }) => page === index + 1);
          const options = { dpi: height < 300 ? 288 : 72, redrawn: redrawnAreas(file) };
          await expectMarks([file.original, file.pdf], index + 1, boxes, options);
        }
      }),
    240_000,
  );
});

describeCorpus("other products' signatures", () => {
  const EXPECTED = {
    'derived-byte-changed': ['broken', 1, 'pdf_signature_broken'],
    'derived-bytes-appended': ['modified', 1, 'pdf_signature_broken'],
    'signpdf-placeholder': ['unsigned', 0, null],
    'signpdf-once': ['intact', 1, null],
    'signpdf-twice': ['intact', 2, null],
    'pyhanko-twice': ['intact', 2, null],
    'pyhanko-lta': ['intact', 2, null],
    'dss-pades-bes': ['intact', 1, null],
    'dss-pades-lt': ['intact', 4, null],
    'us-federal-register': ['intact', 1, 'pdf_certified'],
  } as const;

  test.each(Object.entries(EXPECTED))('%s is %j', async (name, [integrity, count, refusal]) => {
    const pdf = corpusFile(`signed-pdf/${name}.pdf`);
    const verification = await verify(pdf);
    expect(verification).toMatchObject({ integrity, trusted: false, documentId: null });
    expect(verification.signatures).toHaveLength(count);

    if (refusal) return expect(inspectUpload({ pdf })).rejects.toMatchObject({ code: refusal });
    expect(await inspectUpload({ pdf })).toMatchObject({ signatures: count });
    const values = [{ box: box(5, 5, 1, 60, 20), text: 'Anexo A' }];
    const signers = [layout(0, { places: [box(5, 30, 1, 60, 20)] })];
    const signed = await (await Flow.prepare(pdf, { values, signers })).finish();
    expect(await verify(signed)).toMatchObject({ integrity: 'intact', complete: true });
  });

  test('the result names the page of a visible signature that was added later', async () => {
    const { signatures } = await verify(corpusFile('signed-pdf/dss-pades-lt.pdf'));
    expect(signatures.map(({ kind, pages }) => [kind, pages])).toEqual([
      ['certificate', [1]],
      ['certificate', [1]],
      ['timestamp', []],
      ['certificate', [1]],
    ]);
  });

  test('usage rights are not a signature', async () => {
    expect((await verify(corpusFile('pdf/acroform-acrobat.pdf'))).integrity).toBe('unsigned');
  });
});
