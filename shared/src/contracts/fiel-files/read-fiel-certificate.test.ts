import { generateKeyPairSync } from 'node:crypto';
import { checkFielInDate, identifyFielFile, readFielCertificate } from '.';
import {
  derOf,
  makeCertificate,
  makeKey,
  makePfx,
  makeRequest,
  pemOf,
  PKCS8,
  refusal,
  savedForms,
  SPKI,
  T61_STRING,
  treeOf,
} from './test/make-files';

const CER = makeCertificate();
const holderOf = (given) => readFielCertificate(makeCertificate(given)).holder;

test.each(savedForms('CERTIFICATE', CER))('a certificate is read from %s', (_, file) => {
  const { der, publicKey, holder } = readFielCertificate(file);
  expect(Buffer.from(der)).toEqual(CER);
  expect(Buffer.from(publicKey)).toEqual(SPKI);
  expect(holder).toEqual({
    name: 'GLORIA HERNANDEZ GARCIA',
    rfc: 'HEGG560427AB1',
    curp: 'HEGG560427MVZRRL04',
    representativeRfc: null,
    serial: '30001000000500000001',
    issuer: 'AC de pruebas',
    notBefore: '2024-03-01T05:00:00.000Z',
    notAfter: '2028-03-01T05:00:00.000Z',
  });
  expect(identifyFielFile(file)).toBe('certificate');
});

test('a file that also holds the key gives only the certificate', () => {
  const file = Buffer.from(pemOf('ENCRYPTED PRIVATE KEY', makeKey()) + pemOf('CERTIFICATE', CER));
  expect(Buffer.from(readFielCertificate(file).der)).toEqual(CER);
});

test("a company's certificate names its representative", () => {
  const given = { rfc: 'P&G900317AB1 / HEGG560427AB1', curp: ' / HEGG560427MVZRRL04' };
  expect(holderOf(given)).toMatchObject({
    rfc: 'P&G900317AB1',
    representativeRfc: 'HEGG560427AB1',
    curp: 'HEGG560427MVZRRL04',
  });
});

test.each([
  ['T61String', T61_STRING],
  ['UTF8String', 12],
  ['BMPString', 30],
])('Ñ is read from a %s', (_, stringType) => {
  const named = { name: 'IÑAKI MUÑOZ', rfc: 'MUÑI800101AB1' };
  expect(holderOf({ ...named, stringType })).toMatchObject(named);
});

test('a name is one line, with no hidden characters', () => {
  expect(holderOf({ name: 'ANA\r\n\u202eLUNA\0', stringType: 12 }).name).toBe('ANA LUNA');
});

test('another form of serial is hex, a CURP may be absent, and a date may be after 2049', () => {
  expect(holderOf({ serial: '0a1b', curp: null, notAfter: '2051-01-01' })).toMatchObject({
    serial: '0a1b',
    curp: null,
    notAfter: '2051-01-01T00:00:00.000Z',
  });
});

function withEllipticKey() {
  const { publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const body = treeOf(CER).value[0];
  body.value[6] = treeOf(publicKey.export({ type: 'spki', format: 'der' }));
  const certificate = treeOf(CER);
  certificate.value[0] = body;
  return derOf(certificate);
}

const INVALID = 'fiel_cer_invalid';
test.each([
  ['a key', makeKey(), 'fiel_files_swapped', 'al revés'],
  ['a key with no password', PKCS8, 'fiel_files_swapped', 'al revés'],
  ['a CSD', makeCertificate({ branch: 'Matriz', extensions: [] }), 'fiel_is_csd', 'facturar'],
  [
    'an authority',
    makeCertificate({ extensions: [{ name: 'basicConstraints', cA: true }] }),
    INVALID,
    'autoridad',
  ],
  ['a certificate with no RFC', makeCertificate({ rfc: null }), INVALID, 'RFC'],
  ['a certificate with no name', makeCertificate({ name: null }), INVALID, 'nombre'],
  ['a key that is not RSA', withEllipticKey(), INVALID, 'RSA'],
  ['a .req', makeRequest(), INVALID, '.req'],
  ['a .pfx', makePfx(), INVALID, '.pfx'],
  ['a PDF', Buffer.from('%PDF-1.7'.padEnd(200_000)), INVALID, 'PDF'],
  ['a ZIP', Buffer.from('PK\x03\x04'), INVALID, 'ZIP'],
  ['an empty file', Buffer.alloc(0), INVALID, 'vacío'],
  ['half a certificate', CER.subarray(0, 400), INVALID, 'incompleto'],
  ['text', Buffer.from('mi e.firma'), INVALID, 'no es el certificado'],
  ['a large file', Buffer.alloc(5_000_000, 'A'), INVALID, 'no es el certificado'],
])('%s is refused by name', (_, file, code, words) => {
  expect(() => readFielCertificate(file)).toThrow(refusal(code, words));
});

test('a FIEL is in date from its first second to its last, told as days in Mexico City', () => {
  const at = (now) => () => checkFielInDate(holderOf({}), new Date(now));
  expect(at('2024-03-01T05:00:00Z')).not.toThrow();
  expect(at('2028-03-01T05:00:00Z')).not.toThrow();
  expect(at('2028-03-01T05:00:01Z')).toThrow(
    refusal('fiel_expired', 'venció el 29 de febrero de 2028'),
  );
  expect(at('2024-03-01T04:59:59Z')).toThrow(
    refusal('fiel_expired', 'lo estará el 29 de febrero de 2024'),
  );
});
