import type { FielPrepared } from '@rubrica/shared/contracts';
import { lt } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import { draftSignature, type FielRequest } from './draft-signature';
import { fielDrafts } from './tables';

const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');

/** The first half of signing with a key that never leaves the signer. */
export async function prepareFiel(platform: Platform, request: FielRequest): Promise<FielPrepared> {
  const { db } = platform;
  const { draft, fiel, baseSha256 } = await draftSignature(platform, request);
  await db.delete(fielDrafts).where(lt(fielDrafts.expiresAt, platform.clock()));
  await db
    .insert(fielDrafts)
    .values(draft)
    .onConflictDoUpdate({ target: fielDrafts.signerId, set: draft });

  return {
    baseSha256,
    revision: base64(draft.appended),
    toSign: base64(draft.toSign),
    holder: fiel.holder,
    revocation: draft.fiel.revocation,
    expiresAt: draft.expiresAt.toISOString(),
  };
}
