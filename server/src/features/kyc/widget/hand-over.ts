import { randomBytes } from 'node:crypto';
import { KYC_RULES, type HandOver, type WidgetAccess } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { elapsed, later, MINUTE } from '../../../platform/clock';
import { sha256 } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { changeReport, updateFlow, updateReport } from '../change-report';
import { recordEvent } from '../events';
import type { ReportScope } from '../load-report';
import { encryptHandOver } from '../notices/send-to-person';
import { handOverQueue } from '../queues';
import { checkWritable, isByPerson } from '../steps/check-turn';
import { spend } from '../steps/tries';
import { reports } from '../tables';
import { issueLink, TOKEN_LIFE, widgetUrlOf } from './widget-link';

interface Request {
  /** Of the token that asks. Handing over never makes access last longer. */
  tokenExpiresAt?: Date;
  phone?: string;
}

/** A link for another device. Each one ends the one before. */
export function startHandOver(
  platform: Platform,
  scope: ReportScope,
  { tokenExpiresAt, phone }: Request,
): Promise<HandOver> {
  const code = randomBytes(16).toString('base64url');
  const url = widgetUrlOf(platform, { report: scope.reportId, code });

  return changeReport(platform, scope, async (change) => {
    const { tx, jobs, now } = change;
    checkWritable(change);
    if (phone) {
      if (isByPerson(scope) && !change.report.consent) throw new AppError('consent_required');
      await spend(change, scope, 'texts');
      const encryptedText = encryptHandOver(platform.keyring, { phone, url });
      await jobs.enqueue(tx, handOverQueue, { ...change.scope, encryptedText });
    }
    const expiresAt = later(now, KYC_RULES.handOverMinutes * MINUTE).toISOString();
    const lastsUntil = tokenExpiresAt ?? later(now, TOKEN_LIFE);
    await updateReport(change, { handOverSha256: sha256(code) });
    await updateFlow(change, { handOver: { expiresAt, tokenExpiresAt: lastsUntil.toISOString() } });
    return { url, expiresAt };
  });
}

export async function finishHandOver(
  platform: Platform,
  code: string,
  ip: string | null,
): Promise<WidgetAccess> {
  const hash = sha256(code);
  const [scope] = await platform.db
    .select({ companyId: reports.companyId, reportId: reports.id })
    .from(reports)
    .where(eq(reports.handOverSha256, hash));
  if (!scope) throw new AppError('hand_over_invalid');

  const { report, life } = await changeReport(platform, scope, async (change) => {
    const { handOver } = change.report.flow;
    const isUnused = handOver && change.report.handOverSha256 === hash;
    if (!isUnused || change.now > new Date(handOver.expiresAt)) {
      throw new AppError('hand_over_invalid');
    }
    await updateReport(change, { handOverSha256: null });
    await updateFlow(change, { handOver: { ...handOver, isOpened: true } });
    await recordEvent(change, 'handed_over', { name: 'person', ip });
    return { report: change.report, life: elapsed(change.now, new Date(handOver.tokenExpiresAt)) };
  });
  return { report: report.id, token: (await issueLink(platform, report, life)).token };
}
