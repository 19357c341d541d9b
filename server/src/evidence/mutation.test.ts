import fc from 'fast-check';
import { EvidenceError, inspectUpload } from './index';
import { Flow, layout, verify } from './test/flow';
import { makeForm } from './test/make-form';
import { makeMark } from './test/make-mark';
import { edit } from './test/tamper';
import { qpdf, testWith } from './test/tools';

const SEED = 151;

/** `npm run test:slow` goes on with the same sequence of cases. */
const rounds = (quick: number, all: number) => (process.env.RUBRICA_TEST_ALL_ROUNDS ? all : quick);

type Mutation = { kind: 'flip' | 'insert' | 'delete'; at: number; byte: number };

/** Most of a signed file is hex and image data, so half of the mutations go for its syntax. */
function mutationsOf(pdf: Buffer, avoid: (at: number) => boolean = () => false) {
  const syntax = [
    ...pdf.toString('latin1').matchAll(/\/\w+ ?[\w [\]]{0,24}|\d+ 0 obj|xref[\s\d]{0,40}/g),
  ].flatMap(({ index, 0: text }) => Array.from(text, (_, offset) => index + offset));
  const anywhere = fc.noBias(fc.nat(pdf.length - 1));
  const inSyntax = fc.noBias(fc.nat(syntax.length - 1)).map((position) => syntax[position]!);
  return fc.record<Mutation>({
    kind: fc.constantFrom('flip', 'insert', 'delete'),
    at: fc.oneof(anywhere, inSyntax).filter((at) => !avoid(at)),
    byte: fc.integer({ min: 1, max: 255 }),
  });
}

function mutate(pdf: Buffer, { kind, at, byte }: Mutation) {
  const middle = { flip: [pdf[at]! ^ byte], insert: [byte, pdf[at]!], delete: [] }[kind];
  return Buffer.concat([pdf.subarray(0, at), Buffer.from(middle), pdf.subarray(at + 1)]);
}

/** Any other error is a crash. */
const orRefusal = <Result>(work: Promise<Result>) =>
  work.catch((error) => (error instanceof EvidenceError ? null : Promise.reject(error)));

let finished: Buffer;

beforeAll(async () => {
  finished = await (await Flow.prepare(makeForm(), { signers: [layout(0)] })).finish();
});

test('a changed signed byte is always broken, and a moved one never intact', async () => {
  // The last signature cannot cover its own hex.
  const gapStart = finished.lastIndexOf('/Contents <') + '/Contents <'.length;
  const gapEnd = finished.indexOf('>', gapStart);
  const mutations = mutationsOf(finished, (at) => at >= gapStart && at < gapEnd);
  await fc.assert(
    fc.asyncProperty(mutations, async (mutation) => {
      const { integrity, complete } = await verify(mutate(finished, mutation));
      const allowed = mutation.kind === 'flip' ? ['broken'] : ['broken', 'modified'];
      expect(allowed).toContain(integrity);
      if (integrity === 'broken') expect(complete).toBe(false);
    }),
    { seed: SEED, numRuns: rounds(200, 400), endOnFailure: true },
  );
}, 120_000);

test('a file cut anywhere is never complete', async () => {
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(finished.length - 1)), async (length) => {
      expect((await orRefusal(verify(finished.subarray(0, length))))?.complete).toBeFalsy();
    }),
    { seed: SEED, numRuns: 100, endOnFailure: true },
  );
});

test('a damaged update after the last signature gets a verdict, and breaks no signature', async () => {
  const updated = edit(finished, (e) => e.invisible()).save();
  await fc.assert(
    fc.asyncProperty(mutationsOf(updated.subarray(finished.length)), async (mutation) => {
      const pdf = mutate(updated, { ...mutation, at: finished.length + mutation.at });
      const { signatures } = await verify(pdf);
      expect(signatures.slice(0, 2).map(({ intact }) => intact)).toEqual([true, true]);
    }),
    { seed: SEED, numRuns: rounds(100, 200), endOnFailure: true },
  );
}, 120_000);

async function expectRefusedOrSignable(upload: Buffer) {
  const mark = await makeMark({ width: 40, height: 16 });
  const signers = [0, 1].map((index) => layout(index, { places: [] }));
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(mutationsOf(upload), async (mutation) => {
      const pdf = mutate(upload, mutation);
      const isAccepted = (await orRefusal(inspectUpload({ pdf }))) !== null;
      outcomes.add(isAccepted ? 'signed' : 'refused');
      if (!isAccepted) return;
      const signed = await (await Flow.prepare(pdf, { signers })).finish({ mark });
      expect(await verify(signed)).toMatchObject({ integrity: 'intact', complete: true });
    }),
    { seed: SEED, numRuns: rounds(60, 200), endOnFailure: true },
  );
  expect(outcomes.size).toBe(2);
}

test(
  'a damaged upload is refused, or else ends as a document that verifies',
  () => expectRefusedOrSignable(makeForm('/NeedAppearances true')),
  120_000,
);

testWith('qpdf')(
  'so is one with packed objects',
  () =>
    expectRefusedOrSignable(
      qpdf(makeForm(), ['--static-id', '--object-streams=generate', '--compress-streams=n']),
    ),
  120_000,
);
