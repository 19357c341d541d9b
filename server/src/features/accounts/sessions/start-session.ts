import { and, eq, lt } from 'drizzle-orm';
import { later } from '../../../platform/clock';
import { newId } from '../../../platform/crypto/digest';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { sessions, type SessionRow } from '../tables';
import { credentialsOf, SESSION_LIFE, type Credentials } from './credentials';

export async function startSession(
  platform: Platform,
  userId: string,
  client: Client,
): Promise<Credentials> {
  const now = platform.clock();
  const session: SessionRow = {
    id: newId(),
    userId,
    generation: 0,
    ...client,
    createdAt: now,
    refreshedAt: now,
    expiresAt: later(now, SESSION_LIFE),
  };
  await platform.db.transaction(async (tx) => {
    await tx.delete(sessions).where(and(eq(sessions.userId, userId), lt(sessions.expiresAt, now)));
    await tx.insert(sessions).values(session);
  });
  return credentialsOf(platform, session);
}
