import { and, eq } from 'drizzle-orm';
import pLimit from 'p-limit';
import type { Platform } from '../../platform/platform';
import type { Build } from './read-build';
import { storageKeyOf } from './release';
import { releases } from './tables';

const WRITES_AT_ONCE = 8;

/** Stores the files that are new, and then the row that names them. It activates nothing. */
export async function storeRelease({ db, storage, clock }: Platform, build: Build): Promise<void> {
  const { name, digest, manifest, files } = build;
  const isThisRelease = and(eq(releases.name, name), eq(releases.digest, digest));
  if ((await db.$count(releases, isThisRelease)) > 0) return;

  await pLimit(WRITES_AT_ONCE).map(files, async ({ hash, bytes }) => {
    const key = storageKeyOf(hash);
    if (!(await storage.has(key))) await storage.put(key, bytes);
  });

  const hashes = Object.fromEntries(files.map((file) => [file.path, file.hash]));
  await db
    .insert(releases)
    .values({ name, digest, manifest, files: hashes, createdAt: clock() })
    .onConflictDoNothing();
}
