import { desc, eq } from 'drizzle-orm';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { recordEvent } from '../audit/record-event';
import { changeDocument } from '../change-document';
import { judgeCode } from '../codes/code-rules';
import type { AssignedSigner } from '../load-document';
import { codes } from '../tables';
import { scopeOf } from './guards';
import { issueSignerToken } from './signer-tokens';

/** Exchanges the mailed code for the signer's token. */
export async function verifyCode(
  platform: Platform,
  signer: AssignedSigner,
  code: string,
  client: Client,
): Promise<string> {
  const refusal = await changeDocument(platform, scopeOf(signer), async (change) => {
    const { tx, now } = change;
    const [newest] = await tx
      .select()
      .from(codes)
      .where(eq(codes.signerId, signer.id))
      .orderBy(desc(codes.createdAt))
      .limit(1);
    if (!newest) return 'code_invalid';

    const { refusal, spent } = judgeCode(platform.keyring, newest, code, now);
    if (!spent) return refusal;
    await tx.update(codes).set(spent).where(eq(codes.id, newest.id));
    await recordEvent(change, {
      type: refusal ? 'code_failed' : 'code_verified',
      by: { ...client, email: signer.email },
      signerId: signer.id,
      data: { to: signer.email },
    });
    return refusal;
  });

  if (refusal) throw new AppError(refusal);
  return issueSignerToken(platform, signer);
}
