import { newId } from '../crypto/digest';
import { AppError } from '../errors';
import type { Storage } from './storage';

export type SaveFile = (area: string, bytes: Uint8Array) => Promise<string>;

/**
 * For work that saves files and then commits the rows that name them. A refusal removes the
 * files again. Any other failure keeps them, since the commit may have gone through.
 */
export async function withNewFiles<Result>(
  storage: Storage,
  work: (save: SaveFile) => Promise<Result>,
): Promise<Result> {
  const keys: string[] = [];
  try {
    return await work(async (area, bytes) => {
      const key = `${area}/${newId()}`;
      await storage.put(key, bytes);
      keys.push(key);
      return key;
    });
  } catch (error) {
    if (error instanceof AppError) await Promise.allSettled(keys.map((key) => storage.remove(key)));
    throw error;
  }
}
