import {
  RSA_ENCRYPTION,
  TAG,
  algorithmOf,
  childrenOf,
  contentOf,
  parse,
  toBinary,
  toBytes,
} from './der';
import { FielError } from './fiel-error';
import { readContent } from './identify-file';
import { readKeyEncryption, type Decrypt } from './key-encryption';
import { notAKey } from './wrong-file';

function readKeyFile(file: Uint8Array): Decrypt {
  const content = readContent(file, 'key');
  if (content.kind !== 'key') throw notAKey(content.kind);
  try {
    return readKeyEncryption(content.root);
  } catch (error) {
    throw error instanceof FielError ? error : notAKey('damaged');
  }
}

/** The bytes that a password may have been when the key was made. */
function spellings(password: string): Set<string> {
  const composed = password.normalize('NFC');
  const utf8 = (text: string): string => toBinary(new TextEncoder().encode(text));
  const isLatin1 = !/[\u0100-\uffff]/.test(composed);
  return new Set([utf8(password), utf8(composed), ...(isLatin1 ? [composed] : [])]);
}

/** One wrong password in 256 gets past the padding, and gives noise instead of PKCS #8. */
function readKeyInfo(binary: string): { der: string; algorithm: string; key: string } | null {
  try {
    const { root, der } = parse(binary);
    const [, algorithm, key] = childrenOf(root);
    return { der, algorithm: algorithmOf(algorithm).id, key: contentOf(key, TAG.octets) };
  } catch {
    return null;
  }
}

function isWholeRsaKey(key: string): boolean {
  try {
    return childrenOf(parse(key).root).map((part) => contentOf(part, TAG.integer)).length === 9;
  } catch {
    return false;
  }
}

/** Throws what `openFielKey` would throw about the file, before there is a password to try. */
export function checkFielKeyFile(file: Uint8Array): void {
  readKeyFile(file);
}

/** Gives the key as unencrypted PKCS #8 DER. */
export function openFielKey(file: Uint8Array, password: string): Uint8Array<ArrayBuffer> {
  const decrypt = readKeyFile(file);
  for (const spelling of spellings(password)) {
    const info = readKeyInfo(decrypt(spelling) ?? '');
    if (!info) continue;
    if (info.algorithm !== RSA_ENCRYPTION) throw notAKey('unknown');
    if (!isWholeRsaKey(info.key)) throw notAKey('damaged');
    return toBytes(info.der);
  }
  throw new FielError('fiel_password');
}
