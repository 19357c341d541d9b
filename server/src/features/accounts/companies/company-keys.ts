import { randomBytes } from 'node:crypto';
import type { CompanyKeys } from '@rubrica/shared/contracts';
import { newId } from '../../../platform/crypto/digest';
import type { Platform } from '../../../platform/platform';
import type { CompanyRow } from '../tables';

type StoredKeys = Pick<CompanyRow, 'publicKey' | 'encryptedSecretKey'>;

const labelOf = (publicKey: string): string => `The secret key of ${publicKey}`;

/** The secret is encrypted rather than hashed, because an admin can look at it again. */
export function newKeys({ keyring }: Platform): StoredKeys {
  const publicKey = `pk_${newId()}`;
  const secretKey = `sk_${randomBytes(32).toString('hex')}`;
  return { publicKey, encryptedSecretKey: keyring.encryptText(labelOf(publicKey), secretKey) };
}

export function keysOf({ keyring }: Platform, stored: StoredKeys): CompanyKeys {
  return {
    public_key: stored.publicKey,
    secret_key: keyring.decryptText(labelOf(stored.publicKey), stored.encryptedSecretKey),
  };
}
