import type { Platform } from '../../../platform/platform';
import { callReviewers, findReports, reportLinkQueue, type ReportNews } from '../../kyc';
import { changeDocument } from '../change-document';
import { isOpen } from '../life/advance';
import { lifeOf, statusOf } from '../life/life-of';
import { isAssigned, type Loaded } from '../load-document';
import { resumeQueue } from '../queues';
import { scopeOf } from '../signer/guards';
import { documentsOfReport } from './by-report';
import { clearPrefilled } from './prefill';

async function withdraw(platform: Platform, job: ReportNews, linked: Loaded[]): Promise<void> {
  for (const { document } of linked) {
    await changeDocument(
      platform,
      { companyId: job.companyId, documentId: document.id },
      async (change) => {
        for (const signer of change.signers) {
          if (signer.kycId === job.reportId) await clearPrefilled(change, signer);
        }
      },
    );
  }
}

/** One message for each person: any of their documents then leads to the others. */
async function callBack({ db, jobs }: Platform, job: ReportNews, open: Loaded[]): Promise<boolean> {
  const waiting = open.flatMap((loaded) =>
    loaded.signers
      .filter(isAssigned)
      .filter((signer) => signer.kycId === job.reportId && statusOf(loaded, signer) === 'pending')
      // A company that delivers its own links has not told this person of the document yet.
      .filter(({ viewedAt }) => viewedAt !== null || loaded.document.sendEmailToUser),
  );
  await db.transaction(async (tx) => {
    for (const signer of new Map(waiting.map((one) => [one.address, one])).values()) {
      await jobs.enqueue(tx, resumeQueue, scopeOf(signer));
    }
  });
  return waiting.length > 0;
}

/** What follows for signers when their report fails, or is decided, reopened or withdrawn. */
export async function followReport(platform: Platform, job: ReportNews): Promise<void> {
  const { db, jobs, clock } = platform;
  const { news, ...scope } = job;
  const linked = await documentsOfReport(db, scope, { limit: Number.MAX_SAFE_INTEGER });
  const open = linked.filter((loaded) => isOpen(lifeOf(loaded), clock()));
  if (news === 'failed') {
    // A signer who was turned down would otherwise wait unseen.
    if (open.length > 0) await db.transaction((tx) => callReviewers(tx, jobs, scope));
    return;
  }

  const [report] = await findReports(db, scope.companyId, [scope.reportId]);
  if (news !== 'reviewed' || report?.standing === 'rejected') await withdraw(platform, job, linked);
  if (news === 'withdrawn') return;
  const wasTold = await callBack(platform, job, open);
  if (news === 'reopened' && report?.isForSigning && !wasTold) {
    await db.transaction((tx) => jobs.enqueue(tx, reportLinkQueue, scope));
  }
}
