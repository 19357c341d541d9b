import { createHash, generateKeyPairSync, webcrypto } from 'node:crypto';
import { Blob, File } from 'node:buffer';
import forge from 'node-forge';
import { fielSignedAttributes } from '@rubrica/shared/contracts/fiel-files';
import { serveVault } from '../fiel/worker/serve-vault';

export const PASSWORD = 'Contraseña 1';
export const SHOWN = Buffer.from('%PDF-1.7 el contrato');

export const sha256 = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();

export function makeFiel({ rfc = 'HEGG560427AB1', notAfter = '2049-01-01T12:00:00Z' } = {}) {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const certificate = forge.pki.createCertificate();
  const name = [
    { type: '2.5.4.3', value: 'GLORIA HERNANDEZ' },
    { type: '2.5.4.45', name: 'rfc', value: rfc },
  ];
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.serialNumber = '01';
  certificate.validity = { notBefore: new Date('2020-01-01'), notAfter: new Date(notAfter) };
  certificate.publicKey = forge.pki.publicKeyFromPem(
    publicKey.export({ type: 'spki', format: 'pem' }),
  );
  certificate.sign(
    forge.pki.privateKeyFromPem(privateKey.export({ type: 'pkcs8', format: 'pem' })),
  );
  const cer = Buffer.from(
    forge.asn1.toDer(forge.pki.certificateToAsn1(certificate)).data,
    'latin1',
  );
  const protection = { cipher: 'des-ede3-cbc', passphrase: PASSWORD };
  const key = privateKey.export({ type: 'pkcs8', format: 'der', ...protection });
  return { cer, key, publicKey };
}

/** What an honest server answers, unless `change` makes it cheat. Its digest follows its range. */
export function prepare(shown, cer, change = {}) {
  const { before = '', key = '/Contents', room = '<0000>', after = '', range } = change;
  const headOf = (numbers) =>
    `\n${before}<</ByteRange ${`[${numbers.join(' ')}]`.padEnd(36)} ${key} `;
  const tail = ` >>${after}\n%%EOF`;
  const start = shown.length + headOf([]).length;
  const honest = [0, start, start + room.length, tail.length];
  const numbers = range?.(honest) ?? honest;
  const revision = Buffer.from(headOf(numbers) + room + tail);

  const whole = Buffer.concat([shown, revision]);
  const [from, length, resume, rest] = numbers;
  const toSign = fielSignedAttributes({
    certificate: cer,
    certificateSha256: sha256(cer),
    contentSha256: sha256(
      whole.subarray(from, from + length),
      whole.subarray(resume, resume + rest),
    ),
  });
  return {
    baseSha256: sha256(shown).toString('hex'),
    revision: revision.toString('base64'),
    toSign: Buffer.from(toSign).toString('base64'),
  };
}

export const fileOf = (bytes, name) => new File([bytes], name);

/** Gives jsdom WebCrypto, readable blobs, and workers that run the real vault in this thread. */
export function supplyWorkers() {
  const workers = Object.assign([], { areReachable: true });
  class Worker {
    isRunning = true;
    hear = serveVault((data) => this.isRunning && this.onmessage({ data }));
    constructor() {
      workers.push(this);
      if (!workers.areReachable) this.hear = () => setTimeout(() => this.onerror());
    }
    postMessage(call) {
      this.hear(call);
    }
    terminate() {
      this.isRunning = false;
    }
  }
  class FormData extends Map {
    append = this.set;
  }
  Object.assign(globalThis, { Worker, Blob, FormData });
  Object.defineProperty(window, 'crypto', { value: webcrypto, configurable: true });
  return workers;
}
