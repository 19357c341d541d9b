import type { Stamp } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { timestamps, type TimestampRow } from './tables';

// These look-ups are public, so they span every company and name none.

/** The earliest stamp is the one that proves most. */
const MAX_FOUND = 10;

/** The time and the verdict come from the token, never from the row. */
async function present(platform: Platform, { id, sha256, token }: TimestampRow): Promise<Stamp> {
  const { time, issuer, trusted, matches } = await platform.workers.run('checkToken', {
    token: Buffer.from(token, 'base64'),
    original: { hash: sha256 },
    anchors: await platform.trust.anchors(),
  });
  return { id, hash: sha256, time, token, issuer: issuer ?? '', trusted: trusted && matches };
}

export async function readStamp(platform: Platform, id: string): Promise<Stamp> {
  const [row] = await platform.db.select().from(timestamps).where(eq(timestamps.id, id));
  if (!row) throw new AppError('not_found', 'No encontramos ese sello de tiempo');
  return present(platform, row);
}

export async function findStamps(platform: Platform, sha256: string): Promise<Stamp[]> {
  const rows = await platform.db
    .select()
    .from(timestamps)
    .where(eq(timestamps.sha256, sha256))
    .orderBy(timestamps.createdAt)
    .limit(MAX_FOUND);
  return Promise.all(rows.map((row) => present(platform, row)));
}
