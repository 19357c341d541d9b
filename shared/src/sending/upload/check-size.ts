import { ApiError } from '@rubrica/shared/api';

/** Refuses a file here, rather than after minutes of uploading it. */
export function checkSize(file: Blob, limit: number): void {
  if (file.size <= limit) return;
  throw new ApiError('file_too_large', `El archivo pesa más de ${limit / 1024 ** 2} MB`);
}
