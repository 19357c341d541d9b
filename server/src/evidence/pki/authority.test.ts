import { X509Certificate } from 'node:crypto';
import { anchorsFromPem, checkAuthority, createAuthority, fingerprintOf } from '../index';
import { NOW, testAuthority } from '../test/flow';
import { stranger } from '../test/tamper';
import { inFolder, run, testWith } from '../test/tools';
import { issueRevocationList } from './revocation-list';

const yearsOn = (years: number) => new Date(NOW.getTime() + years * 365.25 * 24 * 3600 * 1000);

test('the root names the operator and lasts 30 years', async () => {
  const authority = await testAuthority();
  expect(new X509Certificate(authority.root.certificate).subject).toContain('Firmas Núñez');
  expect(() => checkAuthority(authority, yearsOn(29.9))).not.toThrow();
  expect(() => checkAuthority(authority, yearsOn(30.1))).toThrow('root certificate is out of date');
  expect(() => checkAuthority(authority, yearsOn(-1))).toThrow('root certificate is out of date');
});

test('a long name is cut to what a certificate may hold', async () => {
  const authority = await createAuthority({ operator: 'Ñ'.repeat(200), now: NOW });
  expect(new X509Certificate(authority.root.certificate).subject).toMatch(/^O=Ñ{64}\n/);
  expect(() => checkAuthority(authority, NOW)).not.toThrow();
});

test('an unusable authority is refused, saying why', async () => {
  const [ours, theirs] = [await testAuthority(), await stranger()];
  const check = (changes: object) => () => checkAuthority({ ...ours, ...changes }, NOW);
  expect(check({ seal: { ...ours.seal, privateKey: theirs.seal.privateKey } })).toThrow(
    'seal key does not match',
  );
  expect(check({ timestamp: theirs.timestamp })).toThrow('timestamp certificate does not chain');
  expect(check({ timestamp: ours.seal })).toThrow('key usage of the timestamp certificate');
  expect(check({ seal: { certificate: 'x', privateKey: 'y' } })).toThrow('not readable PEM');
});

test('anchors come from every certificate of a PEM or DER file', async () => {
  const pems = [(await testAuthority()).root.certificate, (await stranger()).root.certificate];
  const [first, second] = pems.map(fingerprintOf);
  const root = new X509Certificate(pems[0]!);
  expect(first).toBe(root.fingerprint256.replaceAll(':', '').toLowerCase());
  expect(anchorsFromPem(Buffer.from(pems.join('un comentario\r\n')))).toMatchObject([
    { purpose: 'seal', fingerprint: first },
    { purpose: 'timestamp', fingerprint: first },
    { purpose: 'seal', fingerprint: second },
    { purpose: 'timestamp', fingerprint: second },
  ]);
  expect(anchorsFromPem(root.raw)).toEqual(anchorsFromPem(pems[0]!));
  expect(() => anchorsFromPem('hola')).toThrow('Expected one or more certificates');
});

testWith('openssl')(
  'OpenSSL accepts the chain and the revocation list in strict mode',
  async () => {
    const { root, seal, timestamp } = await testAuthority();
    const files = {
      'root.pem': root.certificate,
      'seal.pem': seal.certificate,
      'timestamp.pem': timestamp.certificate,
      'list.crl': issueRevocationList(root, NOW),
    };
    const args =
      'verify -x509_strict -crl_check -CRLfile list.crl -CAfile root.pem seal.pem timestamp.pem';
    const { text } = inFolder(files, (folder) => run('openssl', args.split(' '), folder));
    expect(text).toBe('seal.pem: OK\ntimestamp.pem: OK\n');
  },
);
