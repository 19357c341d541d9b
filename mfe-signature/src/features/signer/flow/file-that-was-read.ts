import { ApiError } from '@rubrica/shared/api';
import { ERRORS } from '@rubrica/shared/contracts';
import type { ServedFile } from '../api/signer-api';

/** `served` is null after a reload, which keeps only the hash of what was read. */
export async function fileThatWasRead(
  readSha256: string,
  served: ServedFile | null,
  download: () => Promise<ServedFile>,
): Promise<Blob> {
  const { file, sha256 } = served ?? (await download());
  if (sha256 === readSha256) return file;
  throw new ApiError('document_changed', ERRORS.document_changed[1]);
}
