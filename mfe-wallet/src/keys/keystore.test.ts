import { encryptKeystoreJsonSync, keccak256 } from 'ethers';
import { createCipheriv, pbkdf2Sync } from 'node:crypto';
import { accountFromKey } from './accounts';
import { doKeystoreJob } from './keystore';
import { readKeystore } from './read-keystore';

const account = accountFromKey('11'.repeat(32));
const json = encryptKeystoreJsonSync(account, 'clave', { scrypt: { N: 16 } });

async function open(content: BlobPart, password = 'clave') {
  const checked = await readKeystore(new Blob([content]));
  return doKeystoreJob({ kind: 'open', json: checked, password }, () => {});
}

function changed(kdfparams: object, crypto = {}, top = {}) {
  const { Crypto, ...rest } = JSON.parse(json);
  const params = { ...Crypto.kdfparams, ...kdfparams };
  return JSON.stringify({ ...rest, ...top, Crypto: { ...Crypto, ...crypto, kdfparams: params } });
}

/** Written with Node's own primitives, and the password's bytes as they are. */
function pbkdf2Keystore(password: string, hash: string) {
  const [salt, iv] = [Buffer.alloc(32, 1), Buffer.alloc(16, 2)];
  const key = pbkdf2Sync(password, salt, 100, 32, hash);
  const cipher = createCipheriv('aes-128-ctr', key.subarray(0, 16), iv);
  const ciphertext = cipher.update(account.privateKey.slice(2), 'hex', 'hex');
  const crypto = {
    cipher: 'aes-128-ctr',
    cipherparams: { iv: iv.toString('hex') },
    ciphertext,
    kdf: 'pbkdf2',
    kdfparams: { c: 100, dklen: 32, prf: `hmac-${hash}`, salt: salt.toString('hex') },
    mac: keccak256(`0x${key.subarray(16).toString('hex')}${ciphertext}`).slice(2),
  };
  return JSON.stringify({ version: 3, crypto });
}

test.each([
  ['as written', json],
  ['with a BOM and CRLF', `\ufeff${json}\r\n`],
  ['in UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le')],
  ['with PBKDF2 and SHA-256', pbkdf2Keystore('clave', 'sha256')],
  ['with PBKDF2 and SHA-512', pbkdf2Keystore('clave', 'sha512')],
])('opens a keystore %s', async (_name, content) => {
  expect(await open(content)).toBe(account.privateKey);
});

test('a password opens it whether or not its writer normalised it', async () => {
  const typed = 'n\u0303andu\u0301';
  expect(await open(pbkdf2Keystore(typed, 'sha256'), typed)).toBe(account.privateKey);
  expect(await open(pbkdf2Keystore('ñandú', 'sha256'), typed)).toBe(account.privateKey);
});

test('names a wrong password, and an address that is not of the key', async () => {
  await expect(open(json, 'otra')).rejects.toThrow('La contraseña no es correcta');
  await expect(open(changed({}, {}, { address: '22'.repeat(20) }))).rejects.toThrow(
    /no corresponde a su clave/,
  );
});

test.each([
  ['memory', changed({ n: 2 ** 19 }), /más memoria o tiempo/],
  ['work', changed({ n: 2 ** 17, p: 8 }), /más memoria o tiempo/],
  ['blocks', changed({ n: 2, r: 2 ** 20 }), /más memoria o tiempo/],
  ['a second N', changed({ N: 2 ** 30 }), /más memoria o tiempo/],
  ['rounds', changed({ c: 1e9, prf: 'hmac-sha256' }, { kdf: 'pbkdf2' }), /más memoria o tiempo/],
  ['an odd N', changed({ n: 1000 }), /no es compatible/],
  ['dklen', changed({ dklen: 64 }), /no es compatible/],
  ['cipher', changed({}, { cipher: 'aes-128-cbc' }), /no es compatible/],
  ['kdf', changed({}, { kdf: 'argon2' }), /no es compatible/],
  ['a negative N', changed({ n: -16 }), /no es un keystore/],
  ['version', changed({}, {}, { version: 1 }), /no es un keystore/],
  ['size', json + ' '.repeat(70_000), /no es un keystore/],
  ['a PDF', '%PDF-1.7', /no es un keystore/],
  ['null', 'null', /no es un keystore/],
])('refuses before any work: %s', async (_name, content, message) => {
  await expect(readKeystore(new Blob([content]))).rejects.toThrow(message);
});

test("admits geth's standard cost, and passes on only the N that it checked", async () => {
  const twoNs = changed({ n: 2 ** 30, N: 2 ** 18 });
  const { kdfparams } = JSON.parse(await readKeystore(new Blob([twoNs]))).crypto;
  expect(kdfparams).toEqual({ n: 2 ** 18, r: 8, p: 1, dklen: 32, salt: expect.any(String) });
});
