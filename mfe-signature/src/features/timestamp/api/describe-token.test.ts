import { TOKEN_CHECK } from '../../../test/stamps';
import { describeToken } from './describe-token';

const NOW = new Date('2027-01-01T00:00:00Z');
const PLAIN = { nom151: false, accredited: false };
const UNTRUSTED = { ...PLAIN, trusted: false };

const described = (changes) => describeToken({ ...TOKEN_CHECK, ...changes }, 'file', NOW);
const wordsOf = (changes) => JSON.stringify(described(changes).findings);

test.each([
  ['a constancia', {}, 'success', /^Constancia NOM-151 válida/],
  ["a provider's other policy", { nom151: false }, 'success', /válido, que no reconocemos/],
  ['a trusted timestamp', PLAIN, 'success', /válido, que no es una constancia/],
  ['an untrusted one', UNTRUSTED, 'warning', /no es de confianza/],
  ["another file's", { matches: false }, 'error', /de otro archivo/],
  ['a broken one', { ...UNTRUSTED, intact: false }, 'error', /alterado/],
  [
    'a broken one of another file',
    { ...UNTRUSTED, intact: false, matches: false },
    'error',
    /alterado/,
  ],
  [
    'one with no certificate',
    { ...UNTRUSTED, intact: false, issuer: null },
    'warning',
    /No pudimos comprobar la firma/,
  ],
  ['one by SHA-1', { ...PLAIN, hashAlgorithm: 'sha1' }, 'warning', /válido/],
])('%s', (_, changes, tone, headline) => {
  expect(described(changes)).toMatchObject({ tone, headline: expect.stringMatching(headline) });
});

test.each([
  ["another file's constancia", { matches: false }],
  ['a broken token', { ...UNTRUSTED, intact: false }],
  ['an unchecked signature', { ...UNTRUSTED, intact: false, issuer: null }],
])('nothing is green in %s', (_, changes) => {
  expect(described(changes).findings.map(({ tone }) => tone)).not.toContain('success');
});

test('only a trusted token dates the file', () => {
  expect(wordsOf(PLAIN)).toContain('ya existía');
  expect(wordsOf(PLAIN)).toContain('revocación no consultada');
  expect(wordsOf(UNTRUSTED)).not.toContain('ya existía');
});

test('an unknown policy and SHA-1 are named', () => {
  expect(wordsOf({ nom151: false, policy: '1.2.3' })).toContain('(1.2.3)');
  expect(wordsOf({ hashAlgorithm: 'sha1' })).toContain('Usa SHA-1');
  expect(wordsOf({})).not.toMatch(/SHA-1|venci/i);
});

test('a certificate that has expired since is told from one that had expired before', () => {
  const since = { certificateNotAfter: '2026-06-01T00:00:00Z' };
  expect(described(since).tone).toBe('success');
  expect(wordsOf(since)).toContain('estaba vigente al sellar');
  const before = wordsOf({ ...UNTRUSTED, certificateNotAfter: '2026-01-01T00:00:00Z' });
  expect(before).toContain('ya había vencido');
  expect(before).not.toContain('estaba vigente');
});

test("the operator's word is not passed off as a checked accreditation", () => {
  expect(wordsOf({})).toContain('Viene de un prestador acreditado');
  const declared = { onOperatorsWord: true };
  expect(described(declared).headline).toMatch(/según esta instalación$/);
  expect(wordsOf(declared)).toContain('Así lo declara quien administra');
  expect(wordsOf(declared)).not.toContain('Viene de un prestador acreditado');
});
