import { sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { ApiError, clientError } from '@rubrica/shared/api';
import type { HashAlgorithm } from '@rubrica/shared/contracts';

const HASHES = { sha1, sha224, sha256, sha384, sha512 };

/** A few milliseconds of work. The page paints and takes input while the next slice is read. */
const SLICE_BYTES = 1024 * 1024;

export interface HashOptions {
  algorithm?: HashAlgorithm;
  signal?: AbortSignal;
  /** Called with a fraction from 0 to 1, at most once for each percent. */
  onProgress?: (fraction: number) => void;
}

async function readSlice(file: Blob, start: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(start, start + SLICE_BYTES).arrayBuffer());
  } catch {
    throw new ApiError(
      'file_missing',
      'No pudimos leer el archivo. Revisa que no sea una carpeta ni haya cambiado, y elígelo de nuevo',
    );
  }
}

/**
 * The hash of a file of any size, in hex. WebCrypto would need all of it in memory, and does not
 * exist on plain HTTP.
 */
export async function hashFile(file: Blob, options: HashOptions = {}): Promise<string> {
  const { algorithm = 'sha256', signal, onProgress } = options;
  if (file.size === 0) throw new ApiError('file_empty', 'El archivo está vacío');

  const hash = HASHES[algorithm].create();
  let reported = 0;
  for (let start = 0; start < file.size; start += SLICE_BYTES) {
    const slice = await readSlice(file, start);
    if (signal?.aborted) throw clientError('aborted');
    hash.update(slice);
    const percent = Math.floor((100 * (start + slice.length)) / file.size);
    if (percent > reported) onProgress?.(percent / 100);
    reported = percent;
  }
  return bytesToHex(hash.digest());
}
