import { WalletError } from '../errors';
import { loadKeys } from '../keys/load-keys';
import type { WalletOptions } from '../public/mount';

type DocumentFile = NonNullable<WalletOptions['file']>;

const invalid = (message: string): WalletError => new WalletError('invalid_document', message);

async function bytesOf(file: DocumentFile): Promise<Uint8Array<ArrayBuffer>> {
  // A page in plain JavaScript can pass anything, and `new Blob` would hash a URL as text.
  const isBinary = ArrayBuffer.isView(file) || file instanceof ArrayBuffer || file instanceof Blob;
  if (!isBinary) throw invalid('El documento debe ser un archivo o sus bytes');
  try {
    return new Uint8Array(await new Blob([file as BlobPart]).arrayBuffer());
  } catch {
    throw invalid('No se pudo leer el documento');
  }
}

async function hashOfFile(file: DocumentFile): Promise<string> {
  const bytes = await bytesOf(file);
  if (bytes.length === 0) throw invalid('El documento está vacío');
  // Plain HTTP has no WebCrypto.
  if (!crypto.subtle) return (await loadKeys()).sha256(bytes);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return `0x${Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function checkedHash(hash: string): string {
  const digits = /^(?:0x)?([0-9a-f]{64})$/.exec(String(hash).trim().toLowerCase())?.[1];
  if (digits) return `0x${digits}`;
  throw invalid('El hash del documento debe ser un SHA-256 de 64 caracteres hexadecimales');
}

/** Null when there is no document yet. */
export async function documentHash({ hash, file }: WalletOptions): Promise<string | null> {
  const given = hash ? checkedHash(hash) : null;
  if (!file) return given;
  const computed = await hashOfFile(file);
  if (given && given !== computed) throw invalid('El hash no corresponde al documento');
  return computed;
}
