import { CODE_RULES } from '@rubrica/shared/contracts';
import { and, desc, eq } from 'drizzle-orm';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { asActor, recordEvent, sentTo } from '../audit/record-event';
import type { Change } from '../change-document';
import type { AssignedSigner } from '../load-document';
import { codeMailQueue } from '../queues';
import { scopeOf } from '../signer/guards';
import { auditEvents, codes, type CodePurpose } from '../tables';
import {
  checkPace,
  judgeCode,
  newCode,
  type Judgement,
  type StoredCode,
} from '../../../platform/crypto/code-rules';

interface Request {
  platform: Pick<Platform, 'keyring' | 'config'>;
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
  data: Record<string, string | undefined>,
): Promise<void> {
  return recordEvent(change, {
    type: purpose === 'access' ? `code_${step}` : `signing_code_${step}`,
    by: asActor(signer, client),
    signerId: signer.id,
    data,
  });
}

/** Where the signer's newest code went, whatever their channel or the settings have become since. */
async function destinationOfNewest(
  { tx }: Change,
  { signer, purpose }: Request,
): Promise<Record<string, string | undefined>> {
  const [requested] = await tx
    .select({ data: auditEvents.data })
    .from(auditEvents)
    .where(
      and(
        eq(auditEvents.documentId, signer.documentId),
        eq(auditEvents.signerId, signer.id),
        eq(auditEvents.type, purpose === 'access' ? 'code_requested' : 'signing_code_requested'),
      ),
    )
    .orderBy(desc(auditEvents.sequence))
    .limit(1);
  return requested?.data ?? sentTo(signer);
}

export async function issueCode(change: Change, request: Request): Promise<void> {
  const { platform, signer, purpose } = request;
  const { keyring, config } = platform;
  const { tx, jobs, now } = change;
  checkPace(await recentCodes(change, request), now);
  const { row, encryptedCode } = newCode(keyring, now);
  await tx.insert(codes).values({ ...row, signerId: signer.id, purpose });
  const { channel } = signer;
  const isSetUp = channel === 'email' ? config.smtpUrl : config.twilio?.from[channel];
  const delivery = isSetUp ? undefined : 'saved';
  await record(change, request, 'requested', { ...sentTo(signer), delivery });
  await jobs.enqueue(tx, codeMailQueue, { ...scopeOf(signer), encryptedCode, purpose });
}

/** A refusal is returned rather than thrown, so that the failed try can commit. */
export async function tryCode(
  change: Change,
  request: Request & { code: string },
): Promise<Judgement['refusal']> {
  const [newest] = await recentCodes(change, request);
  if (!newest) return 'code_invalid';

  const { refusal, spent } = judgeCode(request.platform.keyring, newest, request.code, change.now);
  if (!spent) return refusal;
  await change.tx.update(codes).set(spent).where(eq(codes.id, newest.id));
  const destination = await destinationOfNewest(change, request);
  await record(change, request, refusal ? 'failed' : 'verified', destination);
  return refusal;
}
