import { ApiError } from '@rubrica/shared/api';
import type { ServedFile, SignerApi } from '../api/signer-api';
import { hashFile } from '../../../lib/hashing/hash-file';
import { fileThatWasRead } from '../flow/file-that-was-read';

const DAMAGED =
  'El archivo que viste no coincide con el que guarda el servidor. Lo descargamos otra vez: léelo de nuevo.';

/** The hash that a wallet signs is of the bytes that were shown, whatever the server says of them. */
export async function hashOfShown(
  api: SignerApi,
  served: ServedFile | null,
  readSha256: string,
): Promise<string> {
  const sha256 = await hashFile(await fileThatWasRead(readSha256, served, api.file));
  if (sha256 !== readSha256) throw new ApiError('document_changed', DAMAGED);
  return sha256;
}
