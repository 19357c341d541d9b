import { FielError } from '@rubrica/shared/contracts/fiel-files';
import type { Bytes } from './bytes';

const RSA = { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' };

export async function signWith(key: CryptoKey, bytes: Bytes): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.sign(RSA, key, bytes));
}

function refuse(code: FielError['code']): () => never {
  return () => {
    throw new FielError(code);
  };
}

/** Turns PKCS #8 into a key that no script can read back, wipes it, and checks whose it is. */
export async function importKey(pkcs8: Bytes, publicKeyInfo: Bytes): Promise<CryptoKey> {
  const key = await crypto.subtle
    .importKey('pkcs8', pkcs8, RSA, false, ['sign'])
    .catch(refuse('fiel_key_invalid'))
    .finally(() => pkcs8.fill(0));
  const publicKey = await crypto.subtle
    .importKey('spki', publicKeyInfo, RSA, false, ['verify'])
    .catch(refuse('fiel_cer_invalid'));

  const probe = crypto.getRandomValues(new Uint8Array(32));
  const signature = await signWith(key, probe).catch(refuse('fiel_key_invalid'));
  if (await crypto.subtle.verify(RSA, publicKey, signature, probe)) return key;
  throw new FielError('fiel_key_mismatch');
}
