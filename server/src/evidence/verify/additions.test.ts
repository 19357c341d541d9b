import { describeVerification } from '@rubrica/shared/contracts';
import { Text, dict } from '../pdf/objects';
import { Flow, box, layout, testAuthority, verify } from '../test/flow';
import { makePdf } from '../test/make-pdf';
import { edit, stranger } from '../test/tamper';

const WHOLE = { integrity: 'intact', complete: true };
const NO_ROOM = { code: 'place_invalid', message: expect.stringContaining('mitad de la página 2') };
const unseen = (index: number) => layout(index, { places: [] });
/** A strip across page 2, whose height is 792. */
const strip = (y: number, height: number) => box(0, y, 2, 612, height);

let finished: Buffer;

beforeAll(async () => {
  finished = await (await Flow.prepare(makePdf({ pages: 3 }))).finish();
});

test('an ordinary document has none, whoever verifies it', async () => {
  const flow = await Flow.prepare(makePdf({ pages: 2 }), {
    signers: [layout(0), layout(1, { places: [strip(0, 700)], fields: [box(60, 300)] })],
    values: [{ box: box(300, 100), text: '$12,000' }],
  });
  await flow.sign(0, { signer: layout(0, { allPages: [box(60, 700, 2)] }), allPages: true });
  await flow.sign(1);
  await flow.sign(2);
  await flow.complete();
  expect(await verify(flow.pdf)).toMatchObject({ ...WHOLE, additions: [] });
  expect(await verify(flow.pdf, { anchors: [] })).toMatchObject({ ...WHOLE, additions: [] });
});

test('a value laid over a finished contract is told of, and its namesake signer kept apart', async () => {
  const values = [{ box: box(72, 54, 1, 300, 24), text: '█████ $990,000.00' }];
  const flow = await Flow.prepare(finished, { values, signers: [unseen(0)] });
  const verification = await verify(await flow.finish({ email: 'otra@example.com' }));
  expect(verification).toMatchObject({
    ...WHOLE,
    additions: [{ kind: 'text', pages: [1], afterSignature: 2 }],
  });
  const { tone, headline, answers } = describeVerification(verification);
  expect([tone, answers[1]!.tone]).toEqual(['warning', 'warning']);
  expect(headline).toContain('añadidos en la página 1');
  expect(answers[0]!.answer).toMatch(/Ana Ruiz \(firmante0@.*Ana Ruiz \(otra@/);
});

test('a countersignature is intact, and its places count once they show something', async () => {
  const signer = layout(0, {
    places: [box(60, 60), box(60, 60, 3)],
    allPages: [box(60, 60, 2)],
    fields: [box(60, 300, 3)],
  });
  const flow = await Flow.prepare(finished, { signers: [signer] });
  expect((await verify(flow.pdf)).additions).toEqual([]);
  expect(await verify(await flow.finish())).toMatchObject({
    ...WHOLE,
    additions: [
      { kind: 'signature', pages: [1, 3], afterSignature: 2 },
      { kind: 'text', pages: [3], afterSignature: 2 },
    ],
  });
});

test('an invisible countersignature adds nothing, nor does signing a merely timestamped file', async () => {
  const stamped = edit(makePdf({ pages: 2 })).stamp(await stranger());
  for (const flow of [
    await Flow.prepare(finished, { signers: [unseen(0)] }),
    await Flow.prepare(stamped, { signers: [layout(0, { places: [strip(0, 700)] })] }),
  ]) {
    expect(await verify(await flow.finish())).toMatchObject({ ...WHOLE, additions: [] });
  }
});

test("another product's later widgets are additions, and may not add up to a cover", async () => {
  const authority = await stranger();
  let pdf = edit(makePdf({ pages: 2 })).sign(authority);
  const signOver = (bottom: number) => {
    const revision = edit(pdf);
    const entries = { FT: 'Sig', Rect: [0, bottom, 612, bottom + 190] };
    const T = Text.of(`firma ${bottom}`);
    const widget = revision.addWidget({ ...entries, T, AP: revision.cover() }, 2);
    return verify((pdf = revision.sign(authority, widget)));
  };
  await signOver(0);
  expect(await signOver(200)).toMatchObject({
    integrity: 'intact',
    additions: [1, 2].map((afterSignature) => ({ kind: 'signature', pages: [2], afterSignature })),
  });
  expect((await signOver(400)).changes).toEqual([
    { kind: 'page_covered', page: 2, afterSignature: 1 },
  ]);
});

describe('more than half of a page', () => {
  test('is modified even under our seal, and even with no value', async () => {
    const cover = async (top: number) => {
      const revision = edit(finished, (e) =>
        e.addWidget({ FT: 'Tx', Rect: [0, -900, 612, top], AP: e.cover() }, 2),
      );
      const statement = dict({ Rubrica: dict({ Kind: 'seal' }) });
      return verify(revision.sign(await testAuthority(), undefined, statement));
    };
    expect(await cover(396)).toMatchObject({ ...WHOLE, additions: [{ kind: 'text', pages: [2] }] });
    expect(await cover(397)).toMatchObject({
      integrity: 'modified',
      changes: [{ kind: 'page_covered', page: 2 }],
    });
  });

  test('is refused when preparing, counting every kind of place', async () => {
    const prepare = (last: number) =>
      Flow.prepare(finished, {
        values: [{ box: strip(0, 99), text: 'Anexo' }],
        signers: [
          layout(0, { places: [strip(100, 99)], fields: [strip(200, 99)] }),
          layout(1, { allPages: [strip(300, last)] }),
        ],
      });
    await expect(prepare(100)).rejects.toMatchObject(NO_ROOM);
    expect(await verify(await (await prepare(99)).finish({ allPages: true }))).toMatchObject(WHOLE);
  });

  test('is refused when it is reached over several uploads', async () => {
    const signers = [layout(0, { places: [strip(0, 300)] })];
    const again = await (await Flow.prepare(finished, { signers })).finish();
    await expect(Flow.prepare(again, { signers })).rejects.toMatchObject(NO_ROOM);
  });

  test('is refused to a mark on every page, counting places that are still unsigned', async () => {
    const signers = [layout(0), layout(1, { places: [strip(0, 300)] })];
    const flow = await Flow.prepare(finished, { signers });
    const sign = (height: number) =>
      flow.sign(0, { signer: layout(0, { allPages: [strip(400, height)] }), allPages: true });
    await expect(sign(100)).rejects.toMatchObject(NO_ROOM);
    await sign(90);
    await flow.sign(1);
    expect(await verify(await flow.complete())).toMatchObject(WHOLE);
  });
});
