import { membersOf } from '../../accounts';
import { emitEvent } from '../../webhooks';
import { discardCaptures } from '../captures/store-capture';
import { updateReport, type Change } from '../change-report';
import { recordEvent } from '../events';
import { currentOf } from '../load-report';
import { reviewerQueue } from '../queues';
import { judgeReport } from '../verdict/judge-report';
import { nextStep } from './next-step';

/** Ends a report as it stands. */
export async function completeReport(change: Change): Promise<void> {
  const { tx, jobs, scope, now } = change;
  const { companyId, reportId } = scope;
  await discardCaptures(change, currentOf(change, 'side'));
  await updateReport(change, { progress: 'completed', completedAt: now, handOverSha256: null });
  await recordEvent(change, 'completed');
  await emitEvent(change, { companyId, type: 'report.completed', data: { id: reportId } });

  // A signer who was turned down would otherwise wait unseen.
  const { standing, isForSigning } = change.report;
  if (standing !== 'review' && !(standing === 'failed' && isForSigning)) return;
  for (const to of await membersOf(tx, companyId, ['admin', 'reviewer'])) {
    await jobs.enqueue(tx, reviewerQueue, { ...scope, to });
  }
}

/** Follows every addition to a report: it is judged again, and ends with its last step. */
export async function settleReport(change: Change): Promise<void> {
  await updateReport(change, judgeReport(change));
  if (nextStep(change) === null) await completeReport(change);
}
