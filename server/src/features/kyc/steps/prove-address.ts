import { CODE_RULES } from '@rubrica/shared/contracts';
import { and, desc, eq } from 'drizzle-orm';
import { elapsed, MINUTE } from '../../../platform/clock';
import { checkPace, judgeCode, newCode } from '../../../platform/crypto/code-rules';
import type { Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { changeReport, updateReport } from '../change-report';
import { recordEvent } from '../events';
import { isSetUp } from '../notices/send-to-person';
import { codeQueue } from '../queues';
import { reportCodes, type Channel, type CodeRow, type ReportRow } from '../tables';
import { checkTurn, isByPerson, type Acting } from './check-turn';
import { triesLeft } from './next-step';
import { settleReport } from './settle-report';
import { endIfStuck, spend } from './tries';

/** Newest first. */
export function recentCodes(db: Db, report: ReportRow, channel: Channel): Promise<CodeRow[]> {
  return db
    .select()
    .from(reportCodes)
    .where(and(eq(reportCodes.reportId, report.id), eq(reportCodes.channel, channel)))
    .orderBy(desc(reportCodes.createdAt))
    .limit(CODE_RULES.perDay);
}

export function isUsable(code: CodeRow | undefined, report: ReportRow, now: Date): boolean {
  if (!code || code.usedAt || code.tries >= CODE_RULES.tries) return false;
  const isFresh = elapsed(code.createdAt, now) <= CODE_RULES.lifeMinutes * MINUTE;
  return isFresh && code.address === report[code.channel];
}

/** A proof is of one address, so it ends when that changes. */
export function setAddress(
  platform: Platform,
  acting: Acting,
  channel: Channel,
  address: string,
): Promise<void> {
  return changeReport(platform, acting, async (change) => {
    checkTurn(change, acting, channel);
    if (change.report[channel] === address) return;
    const proofs = { ...change.report.proofs, [channel]: undefined };
    await updateReport(change, { [channel]: address, proofs });
    await settleReport(change);
  });
}

/** Each code is one of the step's tries. */
export async function sendCode(
  platform: Platform,
  acting: Acting,
  channel: Channel,
): Promise<void> {
  const isIssued = await changeReport(platform, acting, async (change) => {
    const { tx, jobs, scope, report, now } = change;
    checkTurn(change, acting, channel);
    const address = report[channel];
    if (address === null) {
      throw new AppError('invalid_input', `${channel}: guárdalo antes de pedir un código`);
    }
    const recent = await recentCodes(tx, report, channel);
    if (isByPerson(acting) && triesLeft(report, channel) === 0) {
      if (!isUsable(recent[0], report, now)) await endIfStuck(change, channel);
      return false;
    }

    checkPace(recent, now);
    await spend(change, acting, channel);
    const { row, encryptedCode } = newCode(platform.keyring, now);
    const wasSent = isSetUp(platform.config, channel);
    await tx.insert(reportCodes).values({ ...row, reportId: report.id, channel, address, wasSent });
    await jobs.enqueue(tx, codeQueue, { ...scope, codeId: row.id, encryptedCode });
    return true;
  });
  if (!isIssued) throw new AppError('tries_exhausted');
}

export async function confirmCode(
  platform: Platform,
  acting: Acting,
  channel: Channel,
  code: string,
): Promise<void> {
  const refusal = await changeReport(platform, acting, async (change) => {
    const { tx, report, now } = change;
    checkTurn(change, acting, channel);
    const [newest] = await recentCodes(tx, report, channel);
    if (!newest || newest.address !== report[channel]) return 'code_invalid';

    const judged = judgeCode(platform.keyring, newest, code, now);
    if (judged.spent)
      await tx.update(reportCodes).set(judged.spent).where(eq(reportCodes.id, newest.id));
    if (judged.refusal) return judged.refusal;

    const proof = { address: newest.address, where: 'widget', wasSent: newest.wasSent } as const;
    await updateReport(change, { proofs: { ...report.proofs, [channel]: proof } });
    await recordEvent(change, 'submitted', acting.by, channel);
    await settleReport(change);
    return null;
  });
  if (refusal) throw new AppError(refusal);
}
