import type Forge from 'node-forge';
import { TAG, algorithmOf, childrenOf, contentOf, countOf, tagOf, type Element } from './der';
import { FielError } from './fiel-error';
import { forge } from './forge';

// RFC 8018's two schemes. node-forge has their parts, but its own reader lacks PBES1 and RC2.

/** Takes a password's bytes. Gives null when the padding shows that it was the wrong one. */
export type Decrypt = (password: string) => string | null;

interface Cipher {
  keyLength: number;
  blockLength: number;
  start: (key: string, iv: string) => Forge.cipher.BlockCipher | Forge.rc2.cipher;
}

/** SAT uses 2,048. The count is the file's to choose, and each round holds the thread. */
const MAX_ITERATIONS = 100_000;

const PBES2 = '1.2.840.113549.1.5.13';
const PBKDF2 = '1.2.840.113549.1.5.12';
const RC2_CBC = '1.2.840.113549.3.2';

function cbc(name: Forge.cipher.Algorithm, keyLength: number, blockLength: number): Cipher {
  const start: Cipher['start'] = (key, iv) => {
    const decipher = forge.cipher.createDecipher(name, key);
    decipher.start({ iv });
    return decipher;
  };
  return { keyLength, blockLength, start };
}

function rc2(bits: number): Cipher {
  const start: Cipher['start'] = (key, iv) => {
    const decipher = forge.rc2.createDecryptionCipher(key, bits);
    decipher.start(iv);
    return decipher;
  };
  return { keyLength: bits / 8, blockLength: 8, start };
}

const DES = cbc('DES-CBC', 8, 8);
const PBES1_SCHEMES = new Map<string, ['md5' | 'sha1', Cipher]>([
  ['1.2.840.113549.1.5.3', ['md5', DES]],
  ['1.2.840.113549.1.5.6', ['md5', rc2(64)]],
  ['1.2.840.113549.1.5.10', ['sha1', DES]],
  ['1.2.840.113549.1.5.11', ['sha1', rc2(64)]],
]);
const PBES2_CIPHERS = new Map([
  ['1.2.840.113549.3.7', cbc('3DES-CBC', 24, 8)],
  ['1.3.14.3.2.7', DES],
  ['2.16.840.1.101.3.4.1.2', cbc('AES-CBC', 16, 16)],
  ['2.16.840.1.101.3.4.1.22', cbc('AES-CBC', 24, 16)],
  ['2.16.840.1.101.3.4.1.42', cbc('AES-CBC', 32, 16)],
]);
const RC2_BY_VERSION = new Map([
  [160, rc2(40)],
  [120, rc2(64)],
  [58, rc2(128)],
]);
const HMAC_HASHES = new Map<string, Forge.md.Algorithm>([
  ['1.2.840.113549.2.7', 'sha1'],
  ['1.2.840.113549.2.9', 'sha256'],
  ['1.2.840.113549.2.10', 'sha384'],
  ['1.2.840.113549.2.11', 'sha512'],
]);

function unsupported(): never {
  throw new FielError(
    'fiel_key_invalid',
    'Esa llave tiene un cifrado que no es el del SAT. Elige la llave privada (.key) original de tu e.firma',
  );
}

function readIterations(element: Element | undefined): number {
  const count = countOf(element);
  return count >= 1 && count <= MAX_ITERATIONS ? count : unsupported();
}

function checkBlocks({ blockLength }: Cipher, data: string): void {
  if (data === '' || data.length % blockLength !== 0) throw new Error('Not whole blocks');
}

function decrypt(cipher: Cipher, key: string, iv: string, data: string): string | null {
  const decipher = cipher.start(key, iv);
  decipher.update(forge.util.createBuffer(data));
  return decipher.finish() ? decipher.output.getBytes() : null;
}

function readPbes1(id: string, parameters: Element | undefined, data: string): Decrypt {
  const [hash, cipher] = PBES1_SCHEMES.get(id) ?? unsupported();
  const [saltElement, count] = childrenOf(parameters);
  const salt = contentOf(saltElement, TAG.octets);
  const iterations = readIterations(count);
  checkBlocks(cipher, data);

  return (password) => {
    let derived = password + salt;
    for (let round = 0; round < iterations; round += 1) {
      derived = forge.md[hash].create().update(derived).digest().getBytes();
    }
    return decrypt(cipher, derived.slice(0, 8), derived.slice(8, 16), data);
  };
}

function readPbes2Cipher(element: Element | undefined): { cipher: Cipher; iv: string } {
  const { id, parameters } = algorithmOf(element);
  if (id !== RC2_CBC) {
    return { cipher: PBES2_CIPHERS.get(id) ?? unsupported(), iv: contentOf(parameters) };
  }
  const [version, iv] = childrenOf(parameters);
  return { cipher: RC2_BY_VERSION.get(countOf(version)) ?? unsupported(), iv: contentOf(iv) };
}

function readPbes2(parameters: Element | undefined, data: string): Decrypt {
  const [derivation, encryption] = childrenOf(parameters);
  const kdf = algorithmOf(derivation);
  if (kdf.id !== PBKDF2) unsupported();
  const [saltElement, count, ...optional] = childrenOf(kdf.parameters);
  const salt = contentOf(saltElement, TAG.octets);
  const iterations = readIterations(count);
  const hmac = optional.find((element) => tagOf(element) === TAG.sequence);
  const hash = hmac ? (HMAC_HASHES.get(algorithmOf(hmac).id) ?? unsupported()) : 'sha1';
  const { cipher, iv } = readPbes2Cipher(encryption);
  if (iv.length !== cipher.blockLength) throw new Error('Not an IV');
  checkBlocks(cipher, data);

  return (password) => {
    const key = forge.pkcs5.pbkdf2(password, salt, iterations, cipher.keyLength, hash);
    return decrypt(cipher, key, iv, data);
  };
}

/** Reads how an EncryptedPrivateKeyInfo is protected, which takes no password. */
export function readKeyEncryption(key: Element): Decrypt {
  const [algorithm, encrypted] = childrenOf(key);
  const { id, parameters } = algorithmOf(algorithm);
  const data = contentOf(encrypted, TAG.octets);
  return id === PBES2 ? readPbes2(parameters, data) : readPbes1(id, parameters, data);
}
