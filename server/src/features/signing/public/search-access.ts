import { CODE_RULES } from '@rubrica/shared/contracts';
import { and, desc, eq, isNotNull, lt } from 'drizzle-orm';
import { DAY, later, MINUTE } from '../../../platform/clock';
import { lockName, type Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import { requireBearer, type Guard } from '../../../platform/http/guard';
import type { Platform } from '../../../platform/platform';
import {
  checkPace,
  judgeCode,
  newCode,
  type StoredCode,
} from '../../../platform/crypto/code-rules';
import { searchMailQueue } from '../queues';
import { searchCodes } from './tables';

const TOKEN_LIFE = 30 * MINUTE;

/** Newest first. An address has no row of its own to lock, so the lock is taken on its text. */
async function lockCodes(tx: Db, email: string): Promise<StoredCode[]> {
  await lockName(tx, `search ${email}`);
  return tx
    .select()
    .from(searchCodes)
    .where(eq(searchCodes.email, email))
    .orderBy(desc(searchCodes.createdAt))
    .limit(CODE_RULES.perDay);
}

/** Does the same for every address. Only the mail job looks at whether it has documents. */
export async function requestSearchCode(platform: Platform, email: string): Promise<void> {
  const { db, keyring, jobs } = platform;
  const now = platform.clock();
  await db.delete(searchCodes).where(lt(searchCodes.createdAt, later(now, -DAY)));
  await db.transaction(async (tx) => {
    checkPace(await lockCodes(tx, email), now);
    const { row, encryptedCode } = newCode(keyring, now);
    await tx.insert(searchCodes).values({ ...row, email });
    await jobs.enqueue(tx, searchMailQueue, { email, encryptedCode });
  });
}

/** Exchanges the mailed code for a token that searches that address. */
export async function verifySearchCode(
  platform: Platform,
  email: string,
  code: string,
): Promise<string> {
  const outcome = await platform.db.transaction(async (tx) => {
    const [newest] = await lockCodes(tx, email);
    if (!newest) throw new AppError('code_invalid');
    const { refusal, spent } = judgeCode(platform.keyring, newest, code, platform.clock());
    if (spent) await tx.update(searchCodes).set(spent).where(eq(searchCodes.id, newest.id));
    return { refusal, ref: newest.id };
  });
  if (outcome.refusal) throw new AppError(outcome.refusal);
  return platform.tokens.issue('search', { id: email, ref: outcome.ref }, TOKEN_LIFE);
}

/** Someone who has just proved an address. */
export function searchGuard(platform: Platform): Guard<{ email: string }> {
  return {
    security: [{ search: [] }],
    async identify(request) {
      const { id: email, ref } = await platform.tokens.read('search', requireBearer(request));
      const isUsed = and(eq(searchCodes.id, ref), isNotNull(searchCodes.usedAt));
      if ((await platform.db.$count(searchCodes, isUsed)) === 0)
        throw new AppError('token_invalid');
      return { email };
    },
  };
}
