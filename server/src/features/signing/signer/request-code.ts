import { CODE_RULES } from '@rubrica/shared/contracts';
import { desc, eq } from 'drizzle-orm';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { recordEvent } from '../audit/record-event';
import { changeDocument } from '../change-document';
import { checkPace, newCode } from '../codes/code-rules';
import type { AssignedSigner } from '../load-document';
import { codeMailQueue } from '../queues';
import { codes } from '../tables';
import { scopeOf } from './guards';

export function requestCode(
  platform: Platform,
  signer: AssignedSigner,
  client: Client,
): Promise<void> {
  const scope = scopeOf(signer);
  const { signerId } = scope;

  return changeDocument(platform, scope, async (change) => {
    const { tx, now } = change;
    const recent = await tx
      .select({ createdAt: codes.createdAt })
      .from(codes)
      .where(eq(codes.signerId, signerId))
      .orderBy(desc(codes.createdAt))
      .limit(CODE_RULES.perDay);
    checkPace(recent, now);
    const { row, encryptedCode } = newCode(platform.keyring, now);
    await tx.insert(codes).values({ ...row, signerId });

    const by = { ...client, email: signer.email };
    await recordEvent(change, { type: 'code_requested', by, signerId, data: { to: signer.email } });
    await change.jobs.enqueue(tx, codeMailQueue, { ...scope, encryptedCode });
  });
}
