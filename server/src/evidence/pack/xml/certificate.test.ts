import { DOMParser } from '@xmldom/xmldom';
import fc from 'fast-check';
import { readCertificate } from '../../pki/certificate';
import { openIdentity } from '../../pki/identity';
import { testAuthority } from '../../test/flow';
import { testWith, xmlsec1 } from '../../test/tools';
import type { EvidenceInput } from '../index';
import { CONSENT, makeInput, sha256, signatureOf, withRecord } from '../test/make-pack';
import { openEnvelope, signEnvelope } from './envelope';
import { readXmlCertificate } from './read-certificate';
import { writeCertificate } from './write-certificate';

const listings = [{ name: 'original.pdf', size: 3, sha256: sha256('abc') }];

let input: EvidenceInput;
let xml: Buffer;

beforeAll(async () => {
  input = await makeInput();
  xml = writeCertificate({ ...input, listings });
});

const textsOf = (source: Buffer, name: string) =>
  Array.from(
    new DOMParser().parseFromString(source.toString(), 'text/xml').getElementsByTagName(name),
    (it) => it.textContent,
  );

function named(name: string) {
  const { document } = input.record;
  const signatures = [signatureOf(0, { userAgent: name, signerId: name })];
  return writeCertificate({
    ...withRecord(input, { document: { ...document, name }, signatures }),
    listings,
  });
}

test('states the document, its signatures, the audit head and the members', () => {
  const { document, audit } = input.record;
  expect(readXmlCertificate(xml)).toMatchObject({
    documentId: document.id,
    originalSha256: document.originalSha256,
    finalSha256: document.finalSha256,
    auditEvents: audit.events.length,
    auditHead: audit.head,
    token: null,
    listings,
  });
  expect(textsOf(xml, 'Metodo')).toEqual(['Firma electrónica simple', 'Firma con e.firma (FIEL)']);
  expect(textsOf(xml, 'Consentimiento')).toEqual([CONSENT, CONSENT]);
  expect(textsOf(xml, 'Revocacion')).toEqual(['revocación no consultada']);
});

testWith('xmlsec1')('xmlsec1 accepts it under our root only, and not once changed', async () => {
  expect(xmlsec1(xml, input.rootPem)).toBe(true);
  expect(xmlsec1(xml, (await testAuthority('Impostor')).root.certificate)).toBe(false);
  expect(xmlsec1(Buffer.from(xml.toString().replace('Muñoz', 'Munoz')), input.rootPem)).toBe(false);
});

const MARKUP = `<b>Ana</b> & "O'Neil" ]]> <!-- <?x &amp; $& \r\n\t 😀 中 \ufffd <Signature xmlns="http://www.w3.org/2000/09/xmldsig#">`;

test('text stays text, and what XML cannot hold shows by its number', () => {
  expect(textsOf(named(MARKUP.replace('\ufffd', '')), 'Navegador')).toEqual([
    MARKUP.replace('\ufffd', ''),
  ]);
  expect(textsOf(named('a\0\u0085\ud800\uffffb'), 'Navegador')).toEqual([
    'a[U+0000][U+0085][U+D800][U+FFFF]b',
  ]);
});

testWith('xmlsec1')('both verifiers accept it with every character in it', () => {
  const all = Array.from(
    { length: 0x11000 },
    (_, code) => `${String.fromCodePoint(code)}${code >> 11 === 27 ? ' ' : ''}`,
  );
  const written = named(MARKUP + all.join(''));
  expect(readXmlCertificate(written)).not.toBeNull();
  expect(xmlsec1(written, input.rootPem)).toBe(true);
});

test.each<[string, (text: string) => string]>([
  ['a trailing newline', (text) => `${text}\n`],
  ['no trailing newline', (text) => text.trimEnd()],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['other line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['another prolog', (text) => text.replace('UTF-8', 'utf-8')],
  ['a comment', (text) => text.replace('<Nombre>', '<Nombre><!-- x -->')],
  ['a DOCTYPE', (text) => text.replace('\n', '\n<!DOCTYPE a [<!ENTITY b "c">]>')],
  ['an equal entity', (text) => text.replace('&amp;', '&#38;')],
  ['an object in its signature', (text) => text.replace('</Signature>', '<Object>x</Object>$&')],
  ['a name in KeyInfo', (text) => text.replace('<KeyInfo>', '$&<KeyName>x</KeyName>')],
  ['a break in base64', (text) => text.replace('<X509Certificate>MII', '$&\n')],
  ['a second signature', (text) => text.replace(/<Signature .*<\/Signature>/, '$&$&')],
  ['a wrapper', (text) => text.replace(/<Certificado[^]*/, '<Otro>$&</Otro>')],
])('is rejected with %s', (_, change) => {
  expect(readXmlCertificate(Buffer.from(change(xml.toString())))).toBeNull();
});

test('is rejected with another root in KeyInfo', async () => {
  const [ours, theirs] = [input.authority, await testAuthority('Impostor')].map(({ root }) =>
    readCertificate(root.certificate).der.toString('base64'),
  );
  expect(readXmlCertificate(Buffer.from(xml.toString().replace(ours!, theirs!)))).toBeNull();
});

test.each<[string, string | RegExp, string]>([
  ['a comment', '<Nombre>', '<Nombre><!-- x -->'],
  ['an entity', '&amp;', '&#38;'],
  ['a DOCTYPE', /^/, '<!DOCTYPE a>'],
  ['two documents', /<Documento[^]*<\/Documento>/, '$&$&'],
  ['a later version', 'version="1"', 'version="2"'],
  ['another namespace', 'urn:rubrica', 'urn:otra'],
])('is rejected when what was signed has %s', (_, from, to) => {
  const { signed, root } = openEnvelope(xml);
  const sign = (text: string) => signEnvelope(text, openIdentity(input.authority.seal), root);
  expect(readXmlCertificate(sign(signed))).not.toBeNull();
  expect(readXmlCertificate(sign(signed.replace(from, to)))).toBeNull();
});

test('is rejected with any byte changed, added or removed', () => {
  const mutation = fc.record({
    kind: fc.constantFrom('flip', 'bit', 'insert', 'delete'),
    at: fc.noBias(fc.nat(xml.length - 1)),
    byte: fc.integer({ min: 1, max: 255 }),
  });
  fc.assert(
    fc.property(mutation, ({ kind, at, byte }) => {
      const old = xml[at]!;
      const middle = { flip: [old ^ byte], bit: [old ^ 1], insert: [byte, old], delete: [] }[kind]!;
      const mutated = Buffer.concat([
        xml.subarray(0, at),
        Buffer.from(middle),
        xml.subarray(at + 1),
      ]);
      expect(readXmlCertificate(mutated)).toBeNull();
    }),
    { seed: 151, numRuns: 600 },
  );
});
