import { AppError } from '../errors';

const MEGABYTE = 1024 * 1024;
/** Uploads are read into memory, and copied to a worker. */
const BUDGET = 300 * MEGABYTE;
/** These never wait, so that a few stalled large uploads cannot stop ordinary verification. */
const SMALL = 5 * MEGABYTE;

export type UploadBudget = <Result>(bytes: number, work: () => Promise<Result>) => Promise<Result>;

/** Bounds the large uploads that are under way at once. One that does not fit is refused unread. */
export function createUploadBudget(): UploadBudget {
  let taken = 0;
  return async (bytes, work) => {
    if (bytes <= SMALL) return work();
    if (taken > 0 && taken + bytes > BUDGET) {
      const message = 'Estamos comprobando otros archivos grandes. Vuelve a intentar en un momento';
      throw new AppError('unavailable', message, { retryAfter: 10 });
    }
    taken += bytes;
    try {
      return await work();
    } finally {
      taken -= bytes;
    }
  };
}
