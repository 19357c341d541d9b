import { Ref, Text, dict, withEntries } from '../pdf/objects';
import { Flow, box, layout, testAuthority, verify } from '../test/flow';
import { makeForm } from '../test/make-form';
import { FONT } from '../test/make-pdf';
import { edit, page, stranger, stream, type Edit } from '../test/tamper';
import { TAMPERINGS, WHOLE_PAGE, courier, script } from '../test/tamperings';

let partial: Buffer;
let finished: Buffer;

beforeAll(async () => {
  const first = layout(0, { fields: [box(60, 300)], allPages: [box(60, 100, 2)] });
  const flow = await Flow.prepare(makeForm(), {
    signers: [first, layout(1, { fields: [box(300, 300)] })],
    values: [{ box: box(300, 100), text: '$12,000' }],
  });
  partial = await flow.sign(0);
  await flow.sign(1);
  finished = await flow.complete();
});

describe.each(TAMPERINGS)('a later revision that %s', (_name, kind, onPage, change) => {
  const expectModified = async (pdf: Buffer, afterSignature: number) => {
    const { integrity, changes } = await verify(pdf);
    expect(integrity).toBe('modified');
    expect(changes).toContainEqual({ kind, page: onPage, afterSignature });
  };

  test('is modified, whether unsigned, signed by a stranger, or timestamped by us', async () => {
    await expectModified(edit(finished, change).save(), 3);
    await expectModified(edit(finished, change).sign(await stranger()), 3);
    await expectModified(edit(finished, change).stamp(await testAuthority()), 3);
  });

  test('is modified between two signers', async () => {
    const revision = edit(partial, change);
    await expectModified(revision.sign(await stranger(), revision.field('signer-1')), 1);
  });
});

describe('what may follow a signature', () => {
  test.each<[string, (e: Edit) => unknown]>([
    ['nothing', () => {}],
    ['Info', (e) => e.updateInfo({ Producer: Text.of('Otro') })],
    ['XMP', (e) => e.update(e.root, { Metadata: e.add(stream('<x:xmpmeta/>')) })],
    ['validation data', (e) => e.update(e.root, { DSS: dict({ OCSPs: [e.add(stream('x'))] }) })],
    ['a version and extensions', (e) => e.update(e.root, { Version: '2.0', Extensions: dict({}) })],
    [
      'a first default style',
      (e) => e.update(e.acroForm, { DA: Text.of('/Helv 0 Tf'), SigFlags: 1 }),
    ],
    [
      'a further font',
      (e) =>
        e.update(e.acroForm, {
          DR: dict({ Font: dict({ Helv: new Ref(5006), Cour: courier() }) }),
        }),
    ],
    ['an empty field with no area', (e) => e.invisible('libre')],
    [
      'an equal copy of an object',
      (e) => e.update(page(1), { Resources: e.add(e.dict(page(1))!.get('Resources')!) }),
    ],
  ])('%s', async (_name, change) => {
    const expected = { integrity: 'intact', complete: true, changes: [] };
    expect(await verify(edit(finished, change).save())).toMatchObject({
      ...expected,
      trusted: true,
    });
    const signed = edit(finished, change).sign(await stranger());
    expect(await verify(signed)).toMatchObject({ ...expected, trusted: false });
  });
});

describe('filling a field', () => {
  const fill = (e: Edit, more = {}) =>
    e.update(e.field('signer-1-text-0'), { V: Text.of('Dato'), AP: e.cover(), ...more });

  test('is allowed in a step that ends in a signature, which then names the page', async () => {
    const verification = await verify(edit(partial, fill).sign(await stranger()));
    expect(verification).toMatchObject({ integrity: 'intact', trusted: false, complete: false });
    expect(verification.signatures[1]!.pages).toEqual([1]);
  });

  test('is a change without a signature, or with a mere timestamp', async () => {
    for (const pdf of [
      edit(partial, fill).save(),
      edit(partial, fill).stamp(await testAuthority()),
    ]) {
      expect((await verify(pdf)).integrity).toBe('modified');
    }
  });

  test.each([{ Rect: WHOLE_PAGE }, { F: 32 }, { AA: dict({ F: script() }) }, { FT: 'Btn' }])(
    'is a change along with entry %#',
    async (more) => {
      const pdf = edit(partial, (e) => fill(e, more)).sign(await stranger());
      expect((await verify(pdf)).integrity).toBe('modified');
    },
  );

  test("a timestamp cannot paint over a signer's place", async () => {
    const revision = edit(partial, (e) => e.update(e.field('signer-1'), { AP: e.cover() }));
    const pdf = revision.stamp(await testAuthority(), revision.field('signer-1'));
    expect(await verify(pdf)).toMatchObject({ integrity: 'modified', emptyPlaces: 1 });
  });

  test("nobody can sign in the upload's own empty signature field", async () => {
    const revision = edit(finished, (e) => e.update(e.field('testigo'), { AP: e.cover() }));
    const pdf = revision.sign(await stranger(), revision.field('testigo'));
    expect((await verify(pdf)).integrity).toBe('modified');
  });
});

describe("a signer's own new widget", () => {
  const signVisibly = async (pdf: Buffer, rect: number[]) => {
    const revision = edit(pdf);
    const widget = revision.addWidget({ FT: 'Sig', Rect: rect, AP: revision.cover() }, 2);
    return verify(revision.sign(await stranger(), widget));
  };
  const foreign = async () => edit(makeForm()).sign(await stranger());

  test("may take a quarter of a page in another product's file", async () => {
    const { integrity, signatures } = await signVisibly(await foreign(), [0, 0, 306, 396]);
    expect([integrity, signatures[1]!.pages]).toEqual(['intact', [2]]);
    expect((await signVisibly(await foreign(), [0, 0, 307, 396])).integrity).toBe('modified');
  });

  test('is a change in ours, even once the id is taken out of Info', async () => {
    const anonymous = edit(finished, (e) => e.updateInfo({ RubricaDocumentId: undefined }));
    for (const pdf of [finished, anonymous.sign(await stranger())]) {
      expect((await signVisibly(pdf, [0, 0, 50, 20])).integrity).toBe('modified');
    }
  });
});

describe('a seal', () => {
  const addField = (e: Edit) => e.addWidget({ FT: 'Tx', Rect: [0, 0, 90, 20] });
  const statement = dict({ Rubrica: dict({ Kind: 'seal' }) });

  test('may add fields only when it is trusted', async () => {
    const ours = edit(finished, addField).sign(await testAuthority(), undefined, statement);
    expect((await verify(ours)).integrity).toBe('intact');
    const theirs = edit(finished, addField).sign(await stranger(), undefined, statement);
    expect((await verify(theirs)).changes).toEqual([
      { kind: 'untrusted_seal', page: null, afterSignature: 3 },
    ]);
  });

  test('may not change content, however trusted', async () => {
    const revision = edit(finished, (e) => e.set(new Ref(FONT), courier()));
    const pdf = revision.sign(await testAuthority(), undefined, statement);
    expect((await verify(pdf)).integrity).toBe('modified');
  });
});

describe("another product's locks", () => {
  const signWithLock = async (lock: Parameters<typeof dict>[0]) => {
    const revision = edit(makeForm(), (e) => e.update(e.field('testigo'), { Lock: dict(lock) }));
    return revision.sign(await stranger(), revision.field('testigo'));
  };
  const fillNote = (e: Edit) =>
    e.set(e.field('nota'), withEntries(e.dict(e.field('nota')), { V: Text.of('x') }));

  test.each([
    [{ Action: 'Include', Fields: [Text.of('monto')] }, 'intact'],
    [{ Action: 'Include', Fields: [Text.of('nota')] }, 'modified'],
    [{ Action: 'Exclude', Fields: [Text.of('nota')] }, 'intact'],
    [{ Action: 'All' }, 'modified'],
    [{ Action: 'Include', Fields: [], P: 1 }, 'modified'],
  ])('decide whether a field may be filled (%#)', async (lock, integrity) => {
    const pdf = edit(await signWithLock(lock), fillNote).sign(await stranger());
    expect((await verify(pdf)).integrity).toBe(integrity);
  });

  test('never forbid a timestamp', async () => {
    const pdf = edit(await signWithLock({ Action: 'All', P: 1 })).stamp(await stranger());
    expect((await verify(pdf)).integrity).toBe('intact');
  });
});
