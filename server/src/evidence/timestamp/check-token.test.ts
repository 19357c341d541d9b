import { createHash, generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import * as der from '../asn1/der';
import { EvidenceError } from '../evidence-error';
import { anchorFor, anchorsFromPem, readCertificates } from '../pki/anchors';
import { issueCertificate } from '../pki/issue-certificate';
import { PINNED_ANCHORS } from '../pki/pinned';
import { corpusFile, describeCorpus } from '../test/corpus';
import { NOW, testAuthority } from '../test/flow';
import { yearsFromNow } from '../test/make-fiel';
import { damage, edits } from '../test/mutations';
import { checkToken } from './check-token';
import { issueTimestamp } from './issue-timestamp';
import { toResponse } from './token-file';

const file = Buffer.from('Acta');
const sha256 = createHash('sha256').update(file).digest();
let token, anchors;

beforeAll(async () => {
  const authority = await testAuthority();
  token = issueTimestamp({ sha256, policy: 'general', identity: authority.timestamp, now: NOW });
  anchors = anchorsFromPem(authority.root.certificate);
});

const check = (given, options) =>
  checkToken({ token: given, original: { file }, anchors, ...options });
const codeOf = (given) => {
  try {
    return check(given);
  } catch (error) {
    return error.code;
  }
};

test('a token gives the same result however it was saved', () => {
  const clean = check(token);
  expect(clean).toMatchObject({
    intact: true,
    matches: true,
    trusted: true,
    nom151: false,
    time: NOW.toISOString(),
  });
  const base64 = toResponse(token).toString('base64');
  const wrapped = base64.replace(/.{64}/g, '$&\r\n');
  const saved = [
    toResponse(token),
    Buffer.concat([token, Buffer.from('\r\n')]),
    Buffer.from(token.toString('base64')),
    Buffer.from(`\ufeff${wrapped}\r\n`),
    Buffer.from(`\ufeff${wrapped}`, 'utf16le'),
    Buffer.from(`"${base64}"`),
    Buffer.from(`-----BEGIN TIMESTAMP TOKEN-----\n${wrapped}\n-----END TIMESTAMP TOKEN-----\n`),
    Buffer.from(`data:application/timestamp-reply;base64,${base64}`),
  ];
  for (const variant of saved) expect(check(variant)).toEqual(clean);
});

test('the form of 2002, a refusal and any other file are each named', () => {
  const part = der.sequence(der.integer(1));
  expect(codeOf(der.sequence(der.tagged(0x13, Buffer.from('constancia')), part, part, part))).toBe(
    'constancia_2002',
  );
  expect(codeOf(der.sequence(der.sequence(der.integer(2))))).toBe('timestamp_refused');
  const certificate = readCertificates(anchors[0].certificate)[0].der;
  for (const other of [
    Buffer.from('%PDF-1.7'),
    Buffer.alloc(0),
    certificate,
    token.subarray(0, 200),
  ]) {
    expect(codeOf(other)).toBe('timestamp_invalid');
  }
});

test("an installed root waives no key usage, and a constancia needs a provider's policy", async () => {
  const { root, seal, timestamp } = await testAuthority();
  const asProvider = { anchors: [anchorFor('nom151', readCertificates(root.certificate)[0])] };
  const stampBy = (identity) => issueTimestamp({ sha256, policy: 'general', identity, now: NOW });

  expect(check(stampBy(seal), asProvider)).toMatchObject({ intact: true, trusted: false });
  const plain = check(stampBy(timestamp), asProvider);
  expect(plain).toMatchObject({ trusted: true, accredited: true, nom151: false });
  expect(check(token, { ...asProvider, policy: plain.policy })).toMatchObject({ nom151: true });
  expect(check(token, { policy: plain.policy })).toMatchObject({ trusted: true, nom151: false });
});

test("a token from outside its certificate's life is not trusted", async () => {
  const { root } = await testAuthority();
  const keys = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const identity = issueCertificate({
    role: 'timestamp',
    commonName: 'Vencida',
    organization: 'X',
    keys,
    issuer: root,
    ...yearsFromNow(-2, -1),
  });
  expect(check(issueTimestamp({ sha256, policy: 'general', identity, now: NOW }))).toMatchObject({
    intact: true,
    trusted: false,
  });
});

/** Whatever still counts as trusted must say exactly what the original said. */
function expectSafeUnderDamage(original, options) {
  const clean = check(original, options);
  expect(clean.trusted).toBe(true);
  let caught = 0;
  const property = fc.property(edits, (changes) => {
    try {
      const result = check(damage(original, changes), options);
      if (result.trusted) expect(result).toEqual(clean);
      else caught += 1;
    } catch (error) {
      if (!(error instanceof EvidenceError)) throw error;
    }
  });
  fc.assert(property, { seed: 3161, numRuns: 400 });
  expect(caught).toBeGreaterThan(0);
}

test('a damaged token is refused or untrusted, and never says anything new', () =>
  expectSafeUnderDamage(toResponse(token)));

describeCorpus('real tokens', () => {
  function verdictOf(name, original, chain) {
    return checkToken({
      token: corpusFile(`timestamps/${name}.tsr`),
      original: { file: corpusFile(`timestamps/${original}`) },
      anchors: chain ? anchorsFromPem(corpusFile(`timestamps/${chain}-chain.pem`)) : PINNED_ANCHORS,
    });
  }

  test.each([
    ['sigstage-sha256', 'hello.txt', 'sigstage', '2025-05-09T11:58:55'],
    ['sigstage-sha384', 'hello.txt', 'sigstage', '2025-05-09T11:58:55'],
    ['sigstage-sha512', 'hello.txt', 'sigstage', '2025-05-09T11:58:56'],
    ['sigstage-no-embedded-cert', 'hello.txt', 'sigstage', '2025-06-18T08:13:02'],
    ['mock-expired', 'mock-payload.txt', 'mock', '2023-02-01T00:00:00'],
    ['d-trust', 'Test123.txt', 'd-trust', '2018-05-23T13:18:29'],
  ])(
    '%s holds at its own time, for its file and under its chain alone',
    (name, original, chain, time) => {
      const verdict = verdictOf(name, original, chain);
      expect(verdict).toMatchObject({ intact: true, matches: true, trusted: true, nom151: false });
      expect(verdict.time.slice(0, 19)).toBe(time);
      expect(verdictOf(name, 'SOURCES.tsv', chain).matches).toBe(false);
      expect(verdictOf(name, original).trusted).toBe(false);
    },
  );

  test('an expired certificate, a bad signature and a missing certificate each show', () => {
    expect(
      verdictOf('mock-expired', 'mock-payload.txt', 'mock').certificateNotAfter < NOW.toISOString(),
    ).toBe(true);
    expect(verdictOf('sigstage-invalid-signature', 'hello.txt', 'sigstage')).toMatchObject({
      intact: false,
      trusted: false,
    });
    expect(verdictOf('sigstage-no-embedded-cert', 'hello.txt')).toMatchObject({
      intact: false,
      matches: true,
      issuer: null,
    });
  });

  test('a damaged constancia is refused or untrusted, and never says anything new', () =>
    expectSafeUnderDamage(corpusFile('nom151/advantage-2018.tsr'), { anchors: PINNED_ANCHORS }));
});
