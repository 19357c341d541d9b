import { CODE_RULES } from '@rubrica/shared/contracts';
import { and, desc, eq } from 'drizzle-orm';
import type { Keyring } from '../../../platform/crypto/keyring';
import type { Client } from '../../../platform/http/client';
import { asActor, recordEvent, sentTo } from '../audit/record-event';
import type { Change } from '../change-document';
import type { AssignedSigner } from '../load-document';
import { codeMailQueue } from '../queues';
import { scopeOf } from '../signer/guards';
import { codes, type CodePurpose } from '../tables';
import { checkPace, judgeCode, newCode, type Judgement, type StoredCode } from './code-rules';

interface Request {
  keyring: Keyring;
  signer: AssignedSigner;
  purpose: CodePurpose;
  client: Client;
}

function recentCodes({ tx }: Change, { signer, purpose }: Request): Promise<StoredCode[]> {
  return tx
    .select()
    .from(codes)
    .where(and(eq(codes.signerId, signer.id), eq(codes.purpose, purpose)))
    .orderBy(desc(codes.createdAt))
    .limit(CODE_RULES.perDay);
}

function record(
  change: Change,
  { signer, purpose, client }: Request,
  step: 'requested' | 'failed' | 'verified',
): Promise<void> {
  return recordEvent(change, {
    type: purpose === 'access' ? `code_${step}` : `signing_code_${step}`,
    by: asActor(signer, client),
    signerId: signer.id,
    data: sentTo(signer),
  });
}

export async function issueCode(change: Change, request: Request): Promise<void> {
  const { keyring, signer, purpose } = request;
  const { tx, jobs, now } = change;
  checkPace(await recentCodes(change, request), now);
  const { row, encryptedCode } = newCode(keyring, now);
  await tx.insert(codes).values({ ...row, signerId: signer.id, purpose });
  await record(change, request, 'requested');
  await jobs.enqueue(tx, codeMailQueue, { ...scopeOf(signer), encryptedCode, purpose });
}

/** A refusal is returned rather than thrown, so that the failed try can commit. */
export async function tryCode(
  change: Change,
  request: Request & { code: string },
): Promise<Judgement['refusal']> {
  const [newest] = await recentCodes(change, request);
  if (!newest) return 'code_invalid';

  const { refusal, spent } = judgeCode(request.keyring, newest, request.code, change.now);
  if (!spent) return refusal;
  await change.tx.update(codes).set(spent).where(eq(codes.id, newest.id));
  await record(change, request, refusal ? 'failed' : 'verified');
  return refusal;
}
