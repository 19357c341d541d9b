import { checkText, inspectUpload } from '../index';
import { expectMarks } from '../test/expect-marks';
import { Flow, box, layout, testAuthority, verify } from '../test/flow';
import { makeForm } from '../test/make-form';
import { makeCompassMark, makeMark } from '../test/make-mark';
import { makePdf, pageObject, type PageSpec } from '../test/make-pdf';
import { edit, stranger } from '../test/tamper';
import { pdfsig, pdftoppm, pdftotext, pyhanko, qpdf, qpdfFaults, testWith } from '../test/tools';

const WHOLE = { integrity: 'intact', complete: true, trusted: true };

describe('page geometry', () => {
  const PAGES: [PageSpec, width: number, height: number][] = [
    [{ entries: '/Rotate 0 /CropBox [0 0 612 792]' }, 612, 792],
    ...[90, 180, 270, -90, 450].map((rotate): [PageSpec, number, number] => [
      { rotate, entries: '/CropBox [50 100 450 600]' },
      ...((rotate % 180 === 0 ? [400, 500] : [500, 400]) as [number, number]),
    ]),
    [{ inherits: true }, 400, 380],
    [
      {
        inherits: true,
        entries: '/MediaBox [500 700 -100 200] /CropBox [-200 300 400 900] /Rotate 0',
      },
      500,
      400,
    ],
    [{ width: 200, height: 250, entries: '/UserUnit 2 /Rotate 90 /CropBox [0 0 0 0]' }, 500, 400],
  ];
  const tree = '/MediaBox [10 20 510 620] /CropBox [30 40 410 440] /Rotate 270';
  const upload = makePdf({ pages: PAGES.map(([page]) => page), tree });

  test('sizes are as displayed: turned, cropped, offset, inherited and scaled', async () => {
    const { pages } = await inspectUpload({ pdf: upload });
    expect(pages).toEqual(PAGES.map(([, width, height]) => ({ width, height })));
  });

  testWith('pdftoppm')('a mark is upright, exactly where the preview showed it', async () => {
    const sound = makePdf({ pages: PAGES.slice(0, -1).map(([page]) => page), tree });
    const scaled = makePdf({
      pages: [{ width: 200, height: 250, rotate: 90, entries: '/UserUnit 2' }],
    });
    for (const [original, count, unit] of [
      [sound, PAGES.length - 1, 1],
      [scaled, 1, 2],
    ] as const) {
      const pages = Array.from({ length: count }, (_, index) => index + 1);
      const signers = [
        layout(0, { places: pages.map((page) => box(30, 250, page, 150, 70)) }),
        layout(1, { places: pages.toReversed().map((page) => box(250, 120, page, 90, 160)) }),
      ];
      const flow = await Flow.prepare(original, { signers });
      const pdf = await flow.finish({ mark: await makeCompassMark() });
      for (const page of pages) {
        const boxes = signers.flatMap(({ places }) => places).filter((at) => at.page === page);
        await expectMarks([original, pdf], page, boxes, { unit });
      }
    }
  });

  testWith('pdftoppm')(
    'a mark of one ink keeps its colour, and the paper shows through',
    async () => {
      const flow = await Flow.prepare(makePdf(), {
        signers: [layout(0, { places: [box(0, 300, 1, 400, 180)] })],
      });
      const { data, width } = await pdftoppm(
        await flow.finish({ mark: await makeMark({ color: '#00f' }) }),
      );
      const mark = data.subarray(300 * width * 3, 460 * width * 3);
      const solid = mark.filter(
        (red, at) => at % 3 === 0 && red < 30 && mark[at + 2]! > 225,
      ).length;
      expect(solid).toBeGreaterThan(1000);
      expect(solid).toBeLessThan(5000);
    },
  );

  test.each([
    box(500, 10),
    box(10, 780),
    box(-20, 10),
    box(10, 10, 2),
    box(10, 10, 0),
    box(10, 10, 1, 0),
    box(NaN, 10),
  ])('the place %j is refused', async (place) => {
    const prepared = Flow.prepare(makePdf(), { signers: [layout(0, { places: [place] })] });
    await expect(prepared).rejects.toMatchObject({ code: 'place_invalid' });
  });
});

describe('text', () => {
  const NAMES = [
    'Oldřich Vaněk',
    'MUÑOZ',
    'Łukasz Nguyễn',
    '<b>Ana</b>',
    '(a\\b)',
    '=1+1',
    '7 0 obj',
    'Жанна',
  ];

  testWith('pdftotext', 'pdfsig')(
    'a name keeps every letter, on the page and in the signature',
    async () => {
      const signers = NAMES.map((_, index) =>
        layout(index, { places: [box(60, 90 + 80 * index)] }),
      );
      const flow = await Flow.prepare(makePdf(), { signers });
      for (const [index, name] of NAMES.entries()) await flow.sign(index, { name });
      const pdf = await flow.complete();

      const verification = await verify(pdf);
      expect(verification).toMatchObject(WHOLE);
      expect(verification.signatures.slice(0, -1).map(({ name }) => name)).toEqual(NAMES);
      expect(pdftotext(pdf).split('\n')).toEqual(
        expect.arrayContaining([...NAMES, 'firma electrónica simple']),
      );
      expect(pdfsig(pdf).map(({ valid }) => valid)).toEqual(NAMES.map(() => true));
    },
  );

  testWith('pdftotext')('a long value wraps and shrinks, and loses no word', async () => {
    const text =
      'Avenida Insurgentes Sur 1602, piso 4, colonia Crédito Constructor, Benito Juárez, Ciudad de México';
    const flow = await Flow.prepare(makePdf(), {
      values: [
        { box: box(60, 100, 1, 120, 30), text },
        { box: box(60, 200), text: '' },
      ],
      signers: [layout(0, { fields: [box(60, 300), box(60, 400)] })],
    });
    const pdf = await flow.finish({ values: ['Jose\u0301 Mun\u0303oz', ''] });
    expect(pdftotext(pdf).replace(/\s+/g, ' ')).toContain(text);
    expect(pdftotext(pdf)).toContain('José Muñoz');
    expect(await verify(pdf)).toMatchObject(WHOLE);
  });

  test('characters that cannot be drawn are refused by name, when typed or later', async () => {
    await expect(checkText({ text: NAMES.join('\n') })).resolves.toBeUndefined();
    const refusal = { code: 'text_unsupported', message: expect.stringMatching(/: 山 田 ש$/) };
    await expect(checkText({ text: 'Ana 山田山 ש' })).rejects.toMatchObject(refusal);
    const flow = await Flow.prepare(makePdf());
    await expect(flow.sign(0, { name: 'Ana 山田山 ש' })).rejects.toMatchObject(refusal);
  });
});

describe('signers', () => {
  const everyPage = (x: number) => [1, 2].map((page) => box(x, 700, page, 90, 40));
  const pagesOf = async (pdf: Buffer) => (await verify(pdf)).signatures.map(({ pages }) => pages);

  test('may sign in any order, have no place, or be added later', async () => {
    const flow = await Flow.prepare(makePdf(), { signers: [layout(0), layout(1, { places: [] })] });
    for (const index of [2, 1]) await flow.sign(index);
    await expect(flow.complete()).rejects.toThrow('every place is signed');
    await flow.sign(0);
    expect(await verify(await flow.complete())).toMatchObject(WHOLE);
    expect(await pagesOf(flow.pdf)).toEqual([[], [], [1], []]);
  });

  test('sign once, with all their values, and not after completion', async () => {
    const flow = await Flow.prepare(makePdf(), {
      signers: [layout(0, { fields: [box(60, 300)] })],
    });
    await expect(flow.sign(0, { values: [] })).rejects.toMatchObject({ code: 'fields_missing' });
    await flow.sign(0);
    await expect(flow.sign(0)).rejects.toMatchObject({ code: 'already_signed' });
    await flow.complete();
    await expect(flow.sign(1)).rejects.toMatchObject({ code: 'document_closed' });
    await expect(flow.complete()).rejects.toMatchObject({ code: 'document_closed' });
  });

  test('get their mark on every page only if they ask', async () => {
    const signers = [0, 1].map((index) => layout(index, { allPages: everyPage(60 + 200 * index) }));
    const flow = await Flow.prepare(makePdf({ pages: 2 }), { signers });
    await flow.sign(0);
    await flow.sign(1, { allPages: true });
    expect(await verify(await flow.complete())).toMatchObject(WHOLE);
    expect(await pagesOf(flow.pdf)).toEqual([[1], [1, 2], []]);
  });

  test('may ask for pages that were not prepared only while nobody has signed', async () => {
    const flow = await Flow.prepare(edit(makePdf({ pages: 2 })).sign(await stranger()));
    const asking = (index: number) => ({
      signer: layout(index, { allPages: everyPage(60) }),
      allPages: true,
    });
    await flow.sign(0, asking(0));
    await expect(flow.sign(1, asking(1))).rejects.toMatchObject({ code: 'all_pages_unavailable' });
    await flow.sign(1);
    expect(await verify(await flow.complete())).toMatchObject({
      integrity: 'intact',
      complete: true,
    });
    expect(await pagesOf(flow.pdf)).toEqual([[], [], [1, 2], [1], []]);
  });
});

describe('an upload', () => {
  test('that we finished before becomes a new document, with both sets of signatures', async () => {
    const first = await (await Flow.prepare(makePdf())).finish();
    const flow = await Flow.prepare(first, { signers: [layout(0, { fields: [box(60, 300)] })] });
    expect(await verify(flow.pdf)).toMatchObject({ integrity: 'intact', complete: false });
    const verification = await verify(await flow.finish());
    expect(verification).toMatchObject({ ...WHOLE, documentId: flow.documentId });
    expect(verification.signatures.map(({ kind }) => kind).join()).toBe(
      'graphic,graphic,timestamp,seal,graphic,timestamp',
    );
  });

  testWith('pdfsig', 'pdftotext')(
    'that someone signed keeps that signature and its values',
    async () => {
      const upload = edit(makeForm('/NeedAppearances true')).sign(await stranger());
      const pdf = await (
        await Flow.prepare(upload, { values: [{ box: box(300, 100), text: 'Anexo' }] })
      ).finish();
      expect(await verify(pdf)).toMatchObject({ integrity: 'intact', complete: true });
      expect(pdfsig(pdf).map(({ valid }) => valid)).toEqual([true, true, true, true]);
      expect(pdftotext(pdf)).toContain('Mil pesos');
    },
  );

  testWith('pdftoppm')(
    'that has readers draw its form still shows the marks, and its values',
    async () => {
      const upload = makeForm('/NeedAppearances true');
      const flow = await Flow.prepare(upload);
      const pdf = await flow.finish({ mark: await makeCompassMark() });
      const redrawn = [
        { x: 72, y: 172, w: 200, h: 20 },
        { x: 72, y: 258, w: 14, h: 14 },
      ];
      await expectMarks(
        [upload, pdf],
        1,
        flow.signers.flatMap(({ places }) => places),
        { redrawn },
      );
      const { data, width } = await pdftoppm(pdf);
      const hasInk = (y: number) =>
        data.subarray((y * width + 72) * 3, (y * width + 130) * 3).some((level) => level < 100);
      expect([hasInk(183), hasInk(265), hasInk(223)]).toEqual([true, true, false]);
    },
  );

  test('that is rewritten keeps odd names and exact numbers', async () => {
    const entries = '/PieceInfo << /Caf#e9#20x [0.00048828125 0.0000001] >>';
    const upload = Buffer.concat([Buffer.from('\n'), makePdf({ pages: [{ entries }] })]);
    expect((await Flow.prepare(upload)).pdf.toString('latin1')).toContain(
      '/Caf#e9#20x [0.00048828125 0.0000001]',
    );
  });
});

testWith('pyhanko', 'pdfsig', 'qpdf')(
  'outside tools accept documents with values, fields, repeated marks, links and a closing timestamp',
  async () => {
    const link = (target: string) => `<< /Subtype /Link /Rect [0 0 9 9] ${target} >>`;
    const toPage = (page: number) => `[${pageObject(page)} 0 R /Fit]`;
    const uploads = [
      makeForm(),
      qpdf(makeForm('/NeedAppearances true'), ['--object-streams=generate']),
      qpdf(makePdf({ pages: 2 }), ['--linearize']),
      makePdf({
        pages: [
          { entries: `/Annots [${link(`/Dest ${toPage(2)}`)}]` },
          { entries: `/Annots [${link(`/A << /S /GoTo /D ${toPage(1)} >>`)}]` },
        ],
      }),
    ];
    const signers = [0, 1].map((index) => {
      const x = 60 + 200 * index;
      return layout(index, {
        places: [box(x, 600), box(x, 600, 2)],
        allPages: [box(x, 700, 2)],
        fields: [box(x, 400)],
      });
    });

    const pdfs: Buffer[] = [];
    for (const upload of uploads) {
      const flow = await Flow.prepare(upload, {
        signers,
        values: [{ box: box(300, 100), text: '$12,000' }],
      });
      await flow.sign(2);
      await flow.sign(0, { allPages: true });
      await flow.sign(1);
      pdfs.push(await flow.complete());
      expect(pdfsig(flow.pdf).map(({ valid }) => valid)).toEqual([true, true, true]);
      expect(qpdfFaults(flow.pdf)).toEqual([]);
    }
    const signedAgain = await (await Flow.prepare(pdfs[0]!)).finish();

    const verdicts = pyhanko([...pdfs, signedAgain], (await testAuthority()).root.certificate);
    expect(verdicts.flat().filter(({ accepted }) => !accepted)).toEqual([]);
    expect(verdicts.map((file) => file.length)).toEqual([4, 4, 4, 4, 8]);
    const [untrusted] = pyhanko(pdfs.slice(0, 1), (await stranger()).root.certificate);
    expect(untrusted!.some(({ accepted }) => accepted)).toBe(false);
  },
  120_000,
);
