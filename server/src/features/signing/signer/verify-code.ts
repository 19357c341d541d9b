import { CODE_RULES, type ErrorCode } from '@rubrica/shared/contracts';
import { desc, eq } from 'drizzle-orm';
import { elapsed, MINUTE } from '../../../platform/clock';
import { isSameSecret } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { recordEvent } from '../audit/record-event';
import { changeDocument } from '../change-document';
import type { AssignedSigner } from '../load-document';
import { codes } from '../tables';
import { scopeOf } from './guards';
import { macOfCode } from './request-code';
import { issueSignerToken } from './signer-tokens';

/** Exchanges the mailed code for the signer's token. */
export async function verifyCode(
  platform: Platform,
  signer: AssignedSigner,
  code: string,
  client: Client,
): Promise<string> {
  // A refusal is returned rather than thrown, so that the failed try commits.
  const refusal = await changeDocument(
    platform,
    scopeOf(signer),
    async (change): Promise<ErrorCode | null> => {
      const { tx, now } = change;
      const [newest] = await tx
        .select()
        .from(codes)
        .where(eq(codes.signerId, signer.id))
        .orderBy(desc(codes.createdAt))
        .limit(1);
      if (!newest || newest.usedAt) return 'code_invalid';
      if (elapsed(newest.createdAt, now) > CODE_RULES.lifeMinutes * MINUTE) return 'code_invalid';
      if (newest.tries >= CODE_RULES.tries) return 'code_locked';

      const isRight = isSameSecret(macOfCode(platform, newest.id, code), newest.mac);
      await tx
        .update(codes)
        .set({ tries: newest.tries + 1, usedAt: isRight ? now : null })
        .where(eq(codes.id, newest.id));
      await recordEvent(change, {
        type: isRight ? 'code_verified' : 'code_failed',
        by: { ...client, email: signer.email },
        signerId: signer.id,
        data: { to: signer.email },
      });
      return isRight ? null : 'code_invalid';
    },
  );

  if (refusal) throw new AppError(refusal);
  return issueSignerToken(platform, signer);
}
