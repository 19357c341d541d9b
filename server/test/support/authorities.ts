import { generateKeyPairSync, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import * as der from '../../src/evidence/asn1/der';
import { Element } from '../../src/evidence/asn1/element';
import { issueCertificate } from '../../src/evidence/pki/issue-certificate';
import { fielAuthority, yearsFromNow } from '../../src/evidence/test/make-fiel';
import { run } from '../../src/evidence/test/tools';
import { scratchFolder } from './scratch';

// Stand-ins for outside services, on loopback. OpenSSL reads each request and writes each answer.

export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, data] of Object.entries(files)) writeFileSync(path.join(folder, name), data);
  return folder;
}

/** For `RUBRICA_TRUST_DIR`: trusts the authority of `makeFiel`. */
export const fielTrustDir = async () =>
  folderWith({ 'ac.pem': (await fielAuthority()).certificate });

function openssl(folder, command, input) {
  writeFileSync(path.join(folder, 'in.der'), input);
  const { status, errors } = run('openssl', command.split(' '), folder);
  if (status !== 0) throw new Error(errors);
  return readFileSync(path.join(folder, 'out.der'));
}

function issue(role, commonName, issuer) {
  const keys = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const name = { commonName, organization: commonName };
  return issueCertificate({ role, ...name, keys, issuer, ...yearsFromNow(-1, 5) });
}

/** `mode` may be changed at any time: `down` drops each connection, and `slow` never answers. */
export async function serve(answer) {
  const service = { mode: 'up', requests: [] };
  const server = http.createServer(async (request, response) => {
    const body = await buffer(request);
    service.requests.push({ body, headers: request.headers });
    if (service.mode === 'down') return void request.socket.destroy();
    if (service.mode === 'slow') return;
    const reply = answer(body, request, service.mode);
    if (typeof reply === 'number') response.writeHead(reply).end();
    else response.end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(service, {
    url: `http://127.0.0.1:${server.address().port}/`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  });
}

/** A policy that the product knows as a constancia's. */
export const CONSTANCIA_POLICY = '2.16.484.101.10.316.2.1.1.2.1';
export const PLAIN_POLICY = '1.2.3.4.1';

function alter(query, mode) {
  const parts = Element.read(query).children.map(({ raw }) => Buffer.from(raw));
  // The last byte of the imprint, or of the nonce.
  const part = { other_hash: parts[1], other_nonce: parts.at(-2) }[mode];
  // Drops the policy that was asked for, which comes before the nonce.
  if (mode === 'other_policy') parts.splice(2, 1);
  if (part) part[part.length - 1] ^= 1;
  return der.sequence(...parts);
}

/**
 * An RFC 3161 authority. Further modes: `other_hash`, `other_nonce`, `other_policy`,
 * `refuse`, `garbage`, `forged`
 * and `error`. To trust it, import `rootFile` with `--purpose timestamp` or `nom151`, and `--force`.
 */
export async function startTsa({ name = 'Sellos Externos', policy = PLAIN_POLICY, login } = {}) {
  const root = issue('root', `AC de ${name}`);
  const signer = issue('timestamp', name, root);
  const folder = folderWith({
    'root.pem': root.certificate,
    'tsa.pem': signer.certificate,
    'tsa.key': signer.privateKey,
    serial: '01',
    'tsa.cnf': `[tsa]
default_tsa = one
[one]
serial = serial
signer_cert = tsa.pem
signer_key = tsa.key
certs = root.pem
signer_digest = sha256
default_policy = ${policy}
other_policies = 1.2.3.4.2
digests = sha256, sha512
ess_cert_id_alg = sha256
`,
  });
  const reply = (query) =>
    openssl(folder, 'ts -reply -config tsa.cnf -queryfile in.der -out out.der', query);

  const service = await serve((query, { headers }, mode) => {
    const expected = login && `Basic ${Buffer.from(login).toString('base64')}`;
    if (login && headers.authorization !== expected) return 401;
    if (headers['content-type'] !== 'application/timestamp-query') return 415;
    if (mode === 'error') return 500;
    if (mode === 'garbage') return Buffer.from('<html>Mantenimiento</html>');
    const answer = reply(mode === 'refuse' ? Buffer.from('no request') : alter(query, mode));
    if (mode === 'forged') answer[answer.length - 1] ^= 1;
    return answer;
  });

  return Object.assign(service, {
    root: root.certificate,
    rootFile: path.join(folder, 'root.pem'),
    /** A response for a SHA-256, as if obtained by hand. */
    stamp(hash, options = '') {
      const command = `ts -query -sha256 -digest ${hash} -cert -out out.der ${options}`.trim();
      return reply(openssl(folder, command, ''));
    },
  });
}

/**
 * The OCSP responder of `makeFiel`'s authority. It answers `unknown` until told of a certificate.
 * Further modes: `stranger` signs with a key that nobody appointed, `replay` repeats its last
 * answer, `bare` leaves its certificate out, and `try_later`.
 */
export async function startResponder() {
  const authority = await fielAuthority();
  const responder = issue('responder', 'Servicio OCSP', authority);
  const stranger = issue('responder', 'Servicio OCSP', issue('root', 'Otra AC'));
  const folder = folderWith({
    'ac.pem': authority.certificate,
    'responder.pem': responder.certificate + responder.privateKey,
    'stranger.pem': stranger.certificate + stranger.privateKey,
    'index.txt': '',
  });
  const index = [];
  let last;

  const service = await serve((request, { headers }, mode) => {
    if (headers['content-type'] !== 'application/ocsp-request') return 415;
    if (mode === 'try_later') return Buffer.from('30030a0103', 'hex');
    if (mode === 'replay') return last;
    const signer = mode === 'stranger' ? 'stranger.pem' : 'responder.pem';
    const command = `ocsp -index index.txt -CA ac.pem -rsigner ${signer} -reqin in.der -respout out.der`;
    return (last = openssl(folder, command + (mode === 'bare' ? ' -resp_no_certs' : ''), request));
  });

  function list(cer, state, revokedAt) {
    const serial = new X509Certificate(cer).serialNumber;
    index.push([state, '491231000000Z', revokedAt, serial, 'unknown', `/CN=${serial}`].join('\t'));
    writeFileSync(path.join(folder, 'index.txt'), `${index.join('\n')}\n`);
  }
  return Object.assign(service, {
    certificate: responder.certificate,
    vouchFor: ({ cer }) => list(cer, 'V', ''),
    revoke: ({ cer }) => list(cer, 'R', '260310180000Z'),
  });
}
