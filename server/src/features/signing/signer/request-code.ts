import { randomInt } from 'node:crypto';
import { CODE_RULES } from '@rubrica/shared/contracts';
import { and, desc, eq, gt } from 'drizzle-orm';
import { DAY, elapsed, later, SECOND } from '../../../platform/clock';
import { newId } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { recordEvent } from '../audit/record-event';
import { changeDocument, type Change } from '../change-document';
import type { AssignedSigner } from '../load-document';
import { codeMailQueue } from '../queues';
import { codes } from '../tables';
import { scopeOf } from './guards';

export const CODE_LABEL = 'A mailed code';

export function macOfCode({ keyring }: Platform, codeId: string, code: string): string {
  return keyring.mac('code', `${codeId}:${code}`);
}

async function checkPace({ tx, now }: Change, signerId: string): Promise<void> {
  const recent = await tx
    .select({ createdAt: codes.createdAt })
    .from(codes)
    .where(and(eq(codes.signerId, signerId), gt(codes.createdAt, later(now, -DAY))))
    .orderBy(desc(codes.createdAt));

  function refuseWithin(
    wait: number,
    code: 'code_daily_limit' | 'code_cooldown',
    since?: Date,
  ): void {
    const left = since ? wait - elapsed(since, now) : 0;
    if (left > 0) throw new AppError(code, undefined, { retryAfter: Math.ceil(left / SECOND) });
  }
  refuseWithin(DAY, 'code_daily_limit', recent[CODE_RULES.perDay - 1]?.createdAt);
  refuseWithin(CODE_RULES.cooldownSeconds * SECOND, 'code_cooldown', recent[0]?.createdAt);
}

export function requestCode(
  platform: Platform,
  signer: AssignedSigner,
  client: Client,
): Promise<void> {
  const scope = scopeOf(signer);
  const { signerId } = scope;
  const id = newId();
  const code = String(randomInt(10 ** CODE_RULES.digits)).padStart(CODE_RULES.digits, '0');

  return changeDocument(platform, scope, async (change) => {
    await checkPace(change, signerId);
    const mac = macOfCode(platform, id, code);
    await change.tx.insert(codes).values({ id, signerId, mac, tries: 0, createdAt: change.now });

    const by = { ...client, email: signer.email };
    await recordEvent(change, { type: 'code_requested', by, signerId, data: { to: signer.email } });
    const encryptedCode = platform.keyring.encryptText(CODE_LABEL, code);
    await change.jobs.enqueue(change.tx, codeMailQueue, { ...scope, encryptedCode });
  });
}
