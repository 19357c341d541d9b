import { anchorsFromPem, inspectUpload } from '../index';
import { Ref } from '../pdf/objects';
import { Flow, testAuthority, verify } from '../test/flow';
import { makeForm } from '../test/make-form';
import { CATALOG, FONT, PAGE_TREE, contentObject, makePdf, pageObject } from '../test/make-pdf';
import { edit, page, stranger, stream } from '../test/tamper';

const WHOLE = { integrity: 'intact', complete: true };
const finish = async (upload: Buffer) => (await Flow.prepare(upload)).finish();
const signed = async (pdf: Buffer) => edit(pdf).sign(await stranger());
const privateData = (object: number) =>
  `/PieceInfo << /App << /Private << /X ${object} 0 R >> >> >>`;

describe.each([
  [
    'document parts',
    makePdf({
      pages: [{ entries: '/DPart 5001 0 R' }, { entries: '/DPart 5001 0 R' }],
      catalog: '/DPartRoot 5000 0 R',
      objects: {
        5000: '<< /Type /DPartRoot /DPartRootNode 5001 0 R >>',
        5001: `<< /Parent 5000 0 R /Start ${pageObject(1)} 0 R /End ${pageObject(2)} 0 R >>`,
      },
    }),
  ],
  ['private data', makePdf({ catalog: privateData(pageObject(1)) })],
  ['another page', makePdf({ pages: [{}, { entries: `/Anterior ${pageObject(1)} 0 R` }] })],
  ['way of the tree', makePdf({ catalog: privateData(PAGE_TREE) })],
])('a page that is pointed at by %s', (_name, upload) => {
  test('can be signed, whether or not it was before', async () => {
    expect(await verify(await finish(upload))).toMatchObject(WHOLE);
    expect(await verify(await finish(await signed(upload)))).toMatchObject(WHOLE);
  });

  test('still cannot change', async () => {
    const pdf = edit(await finish(upload), (e) => e.set(new Ref(contentObject(1)), stream('')));
    expect((await verify(pdf.save())).changes).toMatchObject([{ kind: 'content', page: 1 }]);
  });
});

test('a pointer to a page cannot be turned to another', async () => {
  const upload = makePdf({ pages: 2, catalog: `/Portada ${pageObject(1)} 0 R` });
  const pdf = edit(await finish(upload), (e) => e.update(e.root, { Portada: page(2) })).save();
  expect((await verify(pdf)).changes).toMatchObject([{ kind: 'document' }]);
});

test.each([
  ['a font', FONT],
  ['a page', pageObject(1)],
  ['the catalog', CATALOG],
])('a form that is really %s is replaced', async (_name, object) => {
  const pdf = await finish(makePdf({ catalog: `/AcroForm ${object} 0 R` }));
  expect(await verify(pdf)).toMatchObject(WHOLE);
  expect(edit(pdf).dict(new Ref(object))!.has('Fields')).toBe(false);
});

test('a new form object keeps the fields and defaults of the old, but not its XFA', async () => {
  const { formEntries } = edit((await Flow.prepare(makeForm('/Q 1 /XFA []'))).pdf);
  expect([...formEntries.keys()].sort()).toEqual(['DR', 'Fields', 'Q', 'SigFlags']);
  expect(formEntries.get('Fields')).toHaveLength(6);
});

test("another installation's seal over an earlier signature is refused, and ours is not", async () => {
  const anchors = anchorsFromPem((await testAuthority()).root.certificate);
  const upload = await signed(makePdf());
  const theirs = await (await Flow.prepare(upload, { authority: await stranger() })).finish();
  const refusal = { code: 'pdf_signature_broken', message: expect.stringMatching(/^Un sello/) };
  await expect(inspectUpload({ pdf: theirs, anchors })).rejects.toMatchObject(refusal);
  await expect(Flow.prepare(theirs)).rejects.toMatchObject(refusal);

  const ours = await finish(upload);
  expect(await inspectUpload({ pdf: ours })).toMatchObject({ signatures: 5 });
  expect(await verify(await finish(ours))).toMatchObject(WHOLE);
});

test('a plain document from another installation can be countersigned', async () => {
  const theirs = await (await Flow.prepare(makePdf(), { authority: await stranger() })).finish();
  expect(await verify(await finish(theirs))).toMatchObject(WHOLE);
});

test.each([
  [
    'data that holds the catalog',
    async () => makePdf({ pages: [{ entries: privateData(CATALOG) }] }),
  ],
  [
    'a signed form that is also a font',
    () => signed(makePdf({ catalog: `/AcroForm ${FONT} 0 R` })),
  ],
])('the rehearsal refuses %s, which would never verify', async (_name, make) => {
  await expect(Flow.prepare(await make())).rejects.toMatchObject({
    code: 'file_too_complex',
    message: expect.stringContaining('no se podrían verificar'),
  });
});
