import { execFileSync, spawnSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { checkFielKeyFile, openFielKey } from '.';
import {
  derOf,
  makeCertificate,
  makeKey,
  makePfx,
  makeRequest,
  PASSWORD,
  pemOf,
  PKCS1_PEM,
  PKCS8,
  refusal,
  savedForms,
  treeOf,
} from './test/make-files';

const KEY = makeKey();
const open = (file, password = PASSWORD) => Buffer.from(openFielKey(file, password));

test.each(savedForms('ENCRYPTED PRIVATE KEY', KEY))('a key opens from %s', (_, file) => {
  expect(open(file)).toEqual(PKCS8);
});

const LEGACY = ['-provider', 'legacy', '-provider', 'default'];
const hasOpenssl = spawnSync('openssl', ['list', '-providers', ...LEGACY]).status === 0;
const withOpenssl = hasOpenssl || process.env.CI ? describe : describe.skip;

withOpenssl(`keys that OpenSSL protects${hasOpenssl ? '' : ' (needs OpenSSL 3)'}`, () => {
  const protect = (scheme) =>
    execFileSync(
      'openssl',
      ['pkcs8', '-topk8', ...LEGACY, '-passout', 'pass:clave', ...scheme.split(' ')],
      { input: pemOf('PRIVATE KEY', PKCS8) },
    );

  test.each([
    '-v2 des3 -v2prf hmacWithSHA1',
    '-v2 des-cbc -v2prf hmacWithSHA1',
    '-v2 aes-128-cbc -v2prf hmacWithSHA256',
    '-v2 aes-192-cbc -v2prf hmacWithSHA384',
    '-v2 aes-256-cbc -v2prf hmacWithSHA512',
    '-v2 rc2-cbc',
    '-v2 rc2-64-cbc',
    '-v2 rc2-40-cbc',
    '-v1 PBE-MD5-DES',
    '-v1 PBE-SHA1-DES',
    '-v1 PBE-MD5-RC2-64',
    '-v1 PBE-SHA1-RC2-64',
  ])('%s opens, with its password alone', (scheme) => {
    const file = protect(scheme);
    expect(open(file, 'clave')).toEqual(PKCS8);
    expect(() => open(file, 'Clave')).toThrow(refusal('fiel_password'));
  });

  test.each(['-scrypt', '-v1 PBE-SHA1-3DES'])('%s is not blamed on the password', (scheme) => {
    expect(() => open(protect(scheme), 'clave')).toThrow(refusal('fiel_key_invalid', 'cifrado'));
  });
});

test.each(['utf8', 'latin1'])('a password kept as %s opens however its ñ is typed', (encoding) => {
  const file = makeKey({ password: Buffer.from(PASSWORD, encoding) });
  expect(open(file, PASSWORD.normalize('NFC'))).toEqual(PKCS8);
  expect(open(file, PASSWORD.normalize('NFD'))).toEqual(PKCS8);
});

test('a letter outside Latin-1 is not taken for its low byte', () => {
  expect(() => open(makeKey({ password: Buffer.from('A') }), 'Ł')).toThrow(
    refusal('fiel_password'),
  );
});

test('every wrong password is called that, also those that get past the padding', () => {
  for (const password of ['', '\ud800', ...Array.from({ length: 1500 }, (_, n) => `clave${n}`)]) {
    expect(() => open(KEY, password)).toThrow(refusal('fiel_password'));
  }
});

function withRounds(hex) {
  const key = treeOf(KEY);
  const [, rounds] = key.value[0].value[1].value[0].value[1].value;
  rounds.value = Buffer.from(hex, 'hex').toString('latin1');
  return derOf(key);
}

test.each([
  ['a certificate', makeCertificate(), 'fiel_files_swapped', 'al revés'],
  ['a key with no password', PKCS8, 'fiel_key_invalid', 'sin contraseña'],
  ['a converted key', PKCS1_PEM, 'fiel_key_invalid', 'otro formato'],
  ['a .req', makeRequest(), 'fiel_key_invalid', '.req'],
  ['a .pfx', makePfx(), 'fiel_key_invalid', '.pfx'],
  ['an empty file', Buffer.alloc(0), 'fiel_key_invalid', 'vacío'],
  ['half a key', KEY.subarray(0, 600), 'fiel_key_invalid', 'incompleto'],
  ['two thousand million rounds', withRounds('7fffffff'), 'fiel_key_invalid', 'cifrado'],
  ['no rounds', withRounds('00'), 'fiel_key_invalid', 'cifrado'],
])('%s is refused by name, with or without a password', (_, file, code, words) => {
  expect(() => checkFielKeyFile(file)).toThrow(refusal(code, words));
  expect(() => open(file)).toThrow(refusal(code, words));
});

test('a key that is not RSA is refused', () => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-521' });
  const file = makeKey({ pkcs8: privateKey.export({ type: 'pkcs8', format: 'der' }) });
  expect(() => open(file)).toThrow(refusal('fiel_key_invalid', 'no es la llave'));
});
