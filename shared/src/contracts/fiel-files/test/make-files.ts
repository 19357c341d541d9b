import { checkPrimeSync, createHash, createPrivateKey, createPublicKey } from 'node:crypto';
import forge from 'node-forge';

const { asn1, pki } = forge;

export const PASSWORD = 'Contraseña 1';
export const T61_STRING = 20;

// The files are the same in every run, so that a seeded mutation is always the same case.
const bytesFrom = (seed, outputLength) =>
  createHash('shake256', { outputLength }).update(seed).digest();

function primeFrom(seed) {
  let candidate = BigInt(`0x${bytesFrom(seed, 128).toString('hex')}`) | (3n << 1022n) | 1n;
  while (!checkPrimeSync(candidate)) candidate += 2n;
  return candidate;
}

function fixedKey() {
  const big = (value) => new forge.jsbn.BigInteger(value.toString(16), 16);
  const [p, q] = [primeFrom('p'), primeFrom('q')];
  const e = big(65537n);
  const exponents = [p - 1n, q - 1n].map((order) => e.modInverse(big(order)));
  const d = e.modInverse(big((p - 1n) * (q - 1n)));
  const coefficient = big(q).modInverse(big(p));
  return pki.setRsaPrivateKey(big(p * q), e, d, big(p), big(q), ...exponents, coefficient);
}

function withFixedSalt(encrypt) {
  const { getBytesSync } = forge.random;
  forge.random.getBytesSync = (count) => bytesFrom('salt', count).toString('latin1');
  try {
    return encrypt();
  } finally {
    forge.random.getBytesSync = getBytesSync;
  }
}

const signingKey = fixedKey();
const privateKey = createPrivateKey(pki.privateKeyToPem(signingKey));
const publicKey = createPublicKey(privateKey);
const subjectKey = pki.setRsaPublicKey(signingKey.n, signingKey.e);

export const PKCS8 = privateKey.export({ type: 'pkcs8', format: 'der' });
export const PKCS1_PEM = Buffer.from(privateKey.export({ type: 'pkcs1', format: 'pem' }));
export const SPKI = publicKey.export({ type: 'spki', format: 'der' });

export const derOf = (element) => Buffer.from(asn1.toDer(element).getBytes(), 'latin1');
export const treeOf = (der) => asn1.fromDer(der.toString('latin1'));

export const pemOf = (label, der) =>
  `-----BEGIN ${label}-----\n${der.toString('base64').replace(/.{64}/g, '$&\n')}\n-----END ${label}-----\n`;

const FIEL_USAGE = { name: 'extKeyUsage', emailProtection: true, clientAuth: true };

function build({
  name = 'GLORIA HERNANDEZ GARCIA',
  rfc = 'HEGG560427AB1',
  curp = 'HEGG560427MVZRRL04',
  branch = null,
  stringType = asn1.Type.PRINTABLESTRING,
  serial = Buffer.from('30001000000500000001').toString('hex'),
  notAfter = '2028-03-01T05:00:00Z',
  extensions = [FIEL_USAGE],
}) {
  const parts = { '2.5.4.3': name, '2.5.4.45': rfc, '2.5.4.5': curp, '2.5.4.11': branch };
  const certificate = pki.createCertificate();
  certificate.setSubject(
    Object.entries(parts)
      .filter(([, value]) => value !== null)
      .map(([type, value]) => ({ type, name: type, value, valueTagClass: stringType })),
  );
  certificate.setIssuer([{ name: 'commonName', value: 'AC de pruebas' }]);
  certificate.setExtensions(extensions);
  certificate.serialNumber = serial;
  certificate.publicKey = subjectKey;
  certificate.validity.notBefore = new Date('2024-03-01T05:00:00Z');
  certificate.validity.notAfter = new Date(notAfter);
  certificate.sign(signingKey);
  return certificate;
}

export const makeCertificate = (given = {}) => derOf(pki.certificateToAsn1(build(given)));

/** With few rounds, so that thousands can be opened. */
export function makeKey({ password = Buffer.from(PASSWORD), pkcs8 = PKCS8 } = {}) {
  const options = { algorithm: 'aes128', count: 16 };
  const encrypt = () =>
    pki.encryptPrivateKeyInfo(treeOf(pkcs8), password.toString('latin1'), options);
  return derOf(withFixedSalt(encrypt));
}

export function makeRequest() {
  const request = pki.createCertificationRequest();
  request.publicKey = subjectKey;
  request.sign(signingKey);
  return derOf(pki.certificationRequestToAsn1(request));
}

export const makePfx = () => derOf(forge.pkcs12.toPkcs12Asn1(signingKey, build({}), 'clave'));

/** The same file, as editors and converters leave it. */
export function savedForms(label, der) {
  const pem = pemOf(label, der);
  const windows = `\ufeff${pem.replaceAll('\n', '\r\n')}`;
  return Object.entries({
    DER: der,
    'DER and a line break': Buffer.concat([der, Buffer.from('\r\n')]),
    PEM: Buffer.from(pem),
    'PEM after a preamble': Buffer.from(`Bag Attributes\n  friendlyName: Peña\n${pem}`),
    'PEM with a BOM and CRLF': Buffer.from(windows),
    'PEM in UTF-16': Buffer.from(windows, 'utf16le'),
    'PEM in big-endian UTF-16': Buffer.from(windows, 'utf16le').swap16(),
    base64: Buffer.from(der.toString('base64')),
    'base64 in UTF-16': Buffer.from(`\ufeff${der.toString('base64')}\r\n`, 'utf16le'),
  });
}

export const refusal = (code, words = '') =>
  expect.objectContaining({ name: 'FielError', code, message: expect.stringContaining(words) });
