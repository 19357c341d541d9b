import { inArray } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import { sessions } from '../tables';
import { readRefreshValue, type Credentials } from './credentials';

/** Ends the session that either credential names. Logging out twice is no error. */
export async function endSession(
  platform: Platform,
  { token = '', refresh = '' }: Partial<Credentials>,
): Promise<void> {
  const claims = await platform.tokens.read('admin', token).catch(() => undefined);
  const ids = [claims?.ref, readRefreshValue(platform, refresh)?.id].filter(
    (id) => id !== undefined,
  );
  await platform.db.delete(sessions).where(inArray(sessions.id, ids));
}
