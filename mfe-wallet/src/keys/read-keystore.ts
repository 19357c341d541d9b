/** Real ones take under 2 kB. */
export const MAX_KEYSTORE_BYTES = 64 * 1024;
export const NOT_A_KEYSTORE = 'El archivo no es un keystore JSON válido (versión 3)';

// geth's strongest setting needs 256 MiB, and half of this work.
const MAX_SCRYPT_MEMORY = 256 * 1024 * 1024;
const MAX_SCRYPT_WORK = 2 ** 22;
const MAX_SCRYPT_R_OR_P = 64;
const MAX_PBKDF2_ROUNDS = 2_000_000;
const TOO_COSTLY = 'El keystore pide más memoria o tiempo de los que permitimos para abrirlo';
const UNSUPPORTED = 'El keystore usa un cifrado que no es compatible';

type Fields = Record<string, unknown>;

/** Wallets differ in the case of names: `crypto` or `Crypto`, `n` or `N`. */
function fieldsOf(value: unknown): Fields {
  if (typeof value !== 'object' || value === null) throw new Error(NOT_A_KEYSTORE);
  const entries = Object.entries(value as Fields);
  return Object.fromEntries(entries.map(([name, field]) => [name.toLowerCase(), field]));
}

function count(value: unknown): number {
  const number = typeof value === 'string' ? Number(value) : value;
  if (typeof number === 'number' && Number.isInteger(number) && number > 0) return number;
  throw new Error(NOT_A_KEYSTORE);
}

function hex(value: unknown, bytes?: number): string {
  const digits = typeof value === 'string' ? value.replace(/^0x/i, '') : '';
  const fits = bytes === undefined || digits.length === bytes * 2;
  if (!fits || !/^([0-9a-f]{2})+$/i.test(digits)) throw new Error(NOT_A_KEYSTORE);
  return digits;
}

function scryptParams(params: Fields): Fields {
  const [n, r, p] = [count(params.n), count(params.r), count(params.p)];
  const isCostly = 128 * n * r > MAX_SCRYPT_MEMORY || n * r * p > MAX_SCRYPT_WORK;
  if (isCostly || Math.max(r, p) > MAX_SCRYPT_R_OR_P) throw new Error(TOO_COSTLY);
  // RFC 7914: a power of two above 1 and below 2^(16r).
  if (n < 2 || (n & (n - 1)) !== 0 || n >= 2 ** (16 * r)) throw new Error(UNSUPPORTED);
  return { n, r, p };
}

function pbkdf2Params({ c, prf }: Fields): Fields {
  if (prf !== 'hmac-sha256' && prf !== 'hmac-sha512') throw new Error(UNSUPPORTED);
  if (count(c) > MAX_PBKDF2_ROUNDS) throw new Error(TOO_COSTLY);
  return { c: count(c), prf };
}

function parse(bytes: Uint8Array): unknown {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  try {
    return JSON.parse(new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch {
    throw new Error(NOT_A_KEYSTORE);
  }
}

/**
 * Answers the keystore rebuilt from the fields that were checked. Given the file itself, ethers
 * could read a second `N` beside the `n` that we bounded.
 */
export async function readKeystore(file: Blob): Promise<string> {
  if (file.size > MAX_KEYSTORE_BYTES) throw new Error(NOT_A_KEYSTORE);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error('No se pudo leer el archivo. Elígelo de nuevo.');
  });
  const keystore = fieldsOf(parse(new Uint8Array(bytes)));
  if (count(keystore.version) !== 3) throw new Error(NOT_A_KEYSTORE);

  const crypto = fieldsOf(keystore.crypto);
  const params = fieldsOf(crypto.kdfparams);
  const kdf = typeof crypto.kdf === 'string' ? crypto.kdf.toLowerCase() : '';
  const isKnown = ['scrypt', 'pbkdf2'].includes(kdf) && crypto.cipher === 'aes-128-ctr';
  if (!isKnown || count(params.dklen) !== 32) throw new Error(UNSUPPORTED);
  const cost = kdf === 'scrypt' ? scryptParams(params) : pbkdf2Params(params);

  return JSON.stringify({
    version: 3,
    address: keystore.address ? hex(keystore.address, 20) : undefined,
    crypto: {
      cipher: crypto.cipher,
      cipherparams: { iv: hex(fieldsOf(crypto.cipherparams).iv, 16) },
      ciphertext: hex(crypto.ciphertext, 32),
      mac: hex(crypto.mac, 32),
      kdf,
      kdfparams: { ...cost, dklen: 32, salt: hex(params.salt) },
    },
  });
}
