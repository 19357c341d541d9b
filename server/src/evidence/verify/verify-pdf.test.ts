import { createHash } from 'node:crypto';
import { verificationSchema } from '@rubrica/shared/contracts';
import { anchorsFromPem, createAuthority, fingerprintOf, type Anchor } from '../index';
import { fieldNames } from '../layout';
import { Text, dict } from '../pdf/objects';
import { Flow, NOW, layout, testAuthority, verify } from '../test/flow';
import { makePdf } from '../test/make-pdf';
import { edit, replaceText, stranger } from '../test/tamper';
import { qpdf, testWith } from '../test/tools';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

let flow: Flow;
let prepared: Buffer;
let signedOnce: Buffer;
let signedTwice: Buffer;
let finished: Buffer;

beforeAll(async () => {
  flow = await Flow.prepare(makePdf({ pages: 2 }));
  prepared = flow.pdf;
  signedOnce = await flow.sign(0, { signatureId: 'ab'.repeat(16) });
  signedTwice = await flow.sign(1);
  finished = await flow.complete();
});

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

test('a finished document says who signed, when, and what they were shown', async () => {
  const verification = await verify(finished);
  expect(verificationSchema.parse(verification)).toEqual(verification);
  expect(verification).toMatchObject({
    integrity: 'intact',
    complete: true,
    trusted: true,
    known: false,
    sha256: sha256(finished),
    documentId: flow.documentId,
    emptyPlaces: 0,
    signatures: [{}, { name: 'Oldřich Vaněk' }, { kind: 'timestamp', time: NOW.toISOString() }],
  });
  expect(verification.signatures[0]).toEqual({
    kind: 'graphic',
    name: 'Ana Ruiz',
    email: 'firmante0@example.com',
    signatureId: 'ab'.repeat(16),
    servedSha256: sha256(prepared),
    time: NOW.toISOString(),
    timeSource: 'trusted_timestamp',
    intact: true,
    trusted: true,
    certificateName: 'Sello de Firmas Núñez',
    fiel: null,
    issuedBySat: false,
    wallet: null,
    revocation: 'unchecked',
    rootFingerprint: fingerprintOf(flow.authority.root.certificate),
    pages: [1],
  });
});

describe('integrity', () => {
  test('a file with no signature is unsigned, prepared or not', async () => {
    for (const pdf of [
      makePdf(),
      prepared,
      replaceText(makePdf(), /startxref\n\d+/, 'startxref\n7'),
    ]) {
      const expected = { integrity: 'unsigned', complete: false, trusted: false, signatures: [] };
      expect(await verify(pdf)).toMatchObject(expected);
    }
  });

  test('a changed byte breaks the signatures that cover it, and no others', async () => {
    const intactOnes = async (pdf: Buffer) => {
      const { integrity, signatures, complete } = await verify(pdf);
      expect([integrity, complete]).toEqual(['broken', false]);
      return signatures.map(({ intact }) => intact);
    };
    expect(await intactOnes(replaceText(finished, 'hoja 1', 'hoja 7'))).toEqual([
      false,
      false,
      false,
    ]);
    expect(await intactOnes(replaceText(finished, 'firmante1@', 'firmante9@'))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    ['its range is misspelt', '/ByteRange', '/ByteRangf'],
    ['its range is short', '/ByteRange [0 ', '/ByteRange [1 '],
    ['its range is no array', '/ByteRange [', '/ByteRange )'],
    ['its contents are not CMS', '/Contents <3082', '/Contents <0482'],
    ['its padding holds data', '00> >>', '01> >>'],
    ['its field loses it', /\/V (\d+ 0 R)/, '/W $1'],
    ['the index is lost', /startxref(\n\d+\n%%EOF\n)$/, 'startxreg$1'],
    ['bytes come before the header', /^/, '\n'],
    ['the end is cut off', /[^]{60}$/, ''],
  ])('the only signature does not vanish when %s', async (_name, from, to) => {
    expect((await verify(replaceText(signedOnce, from, to))).integrity).toBe('broken');
  });

  test('a signature moved onto another document is broken', async () => {
    const other = await Flow.prepare(makePdf({ pages: 2 }));
    const [contents] = /\/Contents <3082\w+>/.exec(signedOnce.toString('latin1'))!;
    const pdf = replaceText(await other.sign(0), /\/Contents <3082\w+>/, contents);
    expect((await verify(pdf)).integrity).toBe('broken');
  });

  test("a change to the time in a signature's timestamp breaks it", async () => {
    const hex = (year: number) => Buffer.from(`\x18\x0f${year}`).toString('hex');
    const year = NOW.getUTCFullYear();
    const pdf = replaceText(signedOnce, hex(year), hex(year - 1));
    expect((await verify(pdf)).integrity).toBe('broken');
  });
});

describe('completeness', () => {
  const closingName = () => fieldNames(flow.documentId).closing;

  test('a file cut back to an earlier revision is partial', async () => {
    const partial = { integrity: 'intact', trusted: true, complete: false };
    expect(await verify(finished.subarray(0, signedOnce.length))).toMatchObject({
      ...partial,
      emptyPlaces: 1,
    });
    expect(await verify(finished.subarray(0, signedTwice.length))).toMatchObject({
      ...partial,
      emptyPlaces: 0,
    });
  });

  test('taking the id out of Info, or changing it, does not make it whole', async () => {
    for (const id of [undefined, Text.of('0'.repeat(32))]) {
      const revision = () => edit(signedOnce, (e) => e.updateInfo({ RubricaDocumentId: id }));
      for (const pdf of [revision().save(), revision().sign(await stranger())]) {
        expect(await verify(pdf)).toMatchObject({ complete: false, documentId: flow.documentId });
      }
    }
  });

  test('only our own closing timestamp closes it', async () => {
    const close = async (
      authority = flow.authority,
      policy: 'general' | 'closing' = 'closing',
      pdf = signedTwice,
    ) => {
      const revision = edit(pdf);
      return (await verify(revision.stamp(authority, revision.invisible(closingName()), policy)))
        .complete;
    };
    expect(await close()).toBe(true);
    expect(await close(await stranger())).toBe(false);
    expect(await close(flow.authority, 'general')).toBe(false);
    expect(await close(flow.authority, 'closing', signedOnce)).toBe(false);
  });

  test("another product's file is never partial", async () => {
    const pdf = edit(makePdf(), (e) => e.invisible('libre')).sign(await stranger());
    expect(await verify(pdf)).toMatchObject({ complete: true, documentId: null, emptyPlaces: 0 });
  });
});

describe('trust', () => {
  const rootFor = (...purposes: Anchor['purpose'][]) =>
    anchorsFromPem(flow.authority.root.certificate)
      .slice(0, 1)
      .flatMap((anchor) => purposes.map((purpose) => ({ ...anchor, purpose })));

  test('under another root, even a namesake, only the certificate names the signer', async () => {
    const authority = await createAuthority({ operator: 'Firmas Núñez', now: NOW });
    const pdf = await (await Flow.prepare(makePdf(), { authority, signers: [layout(0)] })).finish();
    const verification = await verify(pdf);
    expect(verification).toMatchObject({ integrity: 'intact', complete: true, trusted: false });
    expect(verification.signatures[0]).toMatchObject({
      kind: 'certificate',
      name: 'Sello de Firmas Núñez',
      email: null,
      trusted: false,
      timeSource: 'untrusted_timestamp',
      rootFingerprint: fingerprintOf(authority.root.certificate),
    });
  });

  test('the root inside the file is no anchor, but a fingerprint pins it', async () => {
    expect((await verify(finished, { anchors: [] })).trusted).toBe(false);
    const anchors = rootFor('seal', 'timestamp').map(({ purpose, fingerprint }) => ({
      purpose,
      fingerprint,
    }));
    expect((await verify(finished, { anchors })).trusted).toBe(true);
  });

  test.each([
    ['seal', ['graphic', true, 'untrusted_timestamp'], false],
    ['timestamp', ['certificate', false, 'trusted_timestamp'], true],
    ['fiel', ['certificate', false, 'untrusted_timestamp'], false],
  ] as const)(
    'an anchor for %s serves no other purpose',
    async (purpose, first, isClosingTrusted) => {
      const { signatures } = await verify(finished, { anchors: rootFor(purpose) });
      const { kind, trusted, timeSource, name } = signatures[0]!;
      expect([kind, trusted, timeSource]).toEqual(first);
      expect(name).toBe(purpose === 'seal' ? 'Ana Ruiz' : 'Sello de Firmas Núñez');
      expect(signatures[2]!.trusted).toBe(isClosingTrusted);
    },
  );

  test('the timestamp key cannot seal, nor the seal key stamp', async () => {
    const { root, seal, timestamp } = await testAuthority();
    const swapped = { root, seal: timestamp, timestamp: seal };
    for (const pdf of [edit(makePdf()).sign(swapped), edit(makePdf()).stamp(swapped)]) {
      expect(await verify(pdf)).toMatchObject({ integrity: 'intact', trusted: false });
    }
  });

  test('a signature outlives its certificate only by a trusted timestamp', async () => {
    const now = new Date(NOW.getTime() + 40 * YEAR_MS);
    expect((await verify(finished, { now })).trusted).toBe(true);
    expect((await verify(signedOnce, { now, anchors: rootFor('seal') })).trusted).toBe(false);
  });

  test('a name cannot carry control characters to a terminal', async () => {
    const statement = dict({
      Name: Text.of('Ana\x1b[2J\u202e'),
      Rubrica: dict({ Kind: 'graphic' }),
    });
    const { signatures } = await verify(edit(makePdf()).sign(flow.authority, undefined, statement));
    expect(signatures[0]!.name).toBe('Ana[2J');
  });
});

describe('a file that cannot be read and shows no signature', () => {
  test.each([
    ['file_empty', Buffer.alloc(0)],
    ['not_pdf', Buffer.from('hola')],
    ['pdf_damaged', makePdf().subarray(0, 200)],
  ])('is refused as %s', (code, pdf) => expect(verify(pdf)).rejects.toMatchObject({ code }));

  testWith('qpdf')('is refused when it needs a password', async () => {
    const pdf = qpdf(makePdf(), ['--encrypt', 'abrir', 'dueño', '256', '--']);
    await expect(verify(pdf)).rejects.toMatchObject({ code: 'pdf_password' });
  });
});
