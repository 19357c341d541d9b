import { eq } from 'drizzle-orm';
import { elapsed, later, MINUTE } from '../../../platform/clock';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { sessions } from '../tables';
import { credentialsOf, readRefreshValue, SESSION_LIFE, type Credentials } from './credentials';

// Tabs that wake together, or a reload that loses the answer, present a cookie that was just
// replaced. Any other old cookie is a copy in someone else's hands, and ends the session.
const GRACE = MINUTE;
const GRACE_ROTATIONS = 3;

export async function refreshSession(platform: Platform, cookie?: string): Promise<Credentials> {
  if (cookie === undefined) throw new AppError('token_missing');
  const presented = readRefreshValue(platform, cookie);
  if (!presented) throw new AppError('token_invalid');
  const now = platform.clock();
  const isThisSession = eq(sessions.id, presented.id);

  const session = await platform.db.transaction(async (tx) => {
    const [current] = await tx.select().from(sessions).where(isThisSession).for('update');
    if (!current || current.expiresAt <= now) return undefined;

    const behind = current.generation - presented.generation;
    if (behind === 0) {
      const rotation = {
        generation: current.generation + 1,
        refreshedAt: now,
        expiresAt: later(now, SESSION_LIFE),
      };
      await tx.update(sessions).set(rotation).where(isThisSession);
      return { ...current, ...rotation };
    }
    if (behind <= GRACE_ROTATIONS && elapsed(current.refreshedAt, now) <= GRACE) return current;

    await tx.delete(sessions).where(isThisSession);
    return undefined;
  });

  if (!session) throw new AppError('token_expired');
  return credentialsOf(platform, session);
}
