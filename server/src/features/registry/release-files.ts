import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Platform } from '../../platform/platform';
import { baseOf, storageKeyOf, type ReleaseId } from './release';
import { releases } from './tables';

const CACHE_BYTES = 32 * 1024 * 1024;

export type ReadReleaseFile = (release: ReleaseId, path: string) => Promise<Buffer | undefined>;

/** Reads the files of any release. They never change, so the cache is never stale. */
export function releaseFiles({ db, storage }: Platform): ReadReleaseFile {
  const listings = new LRUCache<string, Map<string, string>>({ max: 100 });
  const contents = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length + 1,
    fetchMethod: (hash) => storage.get(storageKeyOf(hash)),
    ignoreFetchAbort: true,
  });

  async function listingOf(release: ReleaseId): Promise<Map<string, string> | undefined> {
    const cached = listings.get(baseOf(release));
    if (cached) return cached;
    const [row] = await db
      .select({ files: releases.files })
      .from(releases)
      .where(and(eq(releases.name, release.name), eq(releases.digest, release.digest)));
    const listing = row && new Map(Object.entries(row.files));
    listings.set(baseOf(release), listing);
    return listing;
  }

  return async (release, path) => {
    const hash = (await listingOf(release))?.get(path);
    return hash === undefined ? undefined : contents.fetch(hash);
  };
}
