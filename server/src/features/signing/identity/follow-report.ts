import type { Platform } from '../../../platform/platform';
import type { ReportNews } from '../../kyc';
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
async function callBack(
  { db, jobs, clock }: Platform,
  job: ReportNews,
  linked: Loaded[],
): Promise<void> {
  const waiting = linked
    .filter((loaded) => isOpen(lifeOf(loaded), clock()))
    .flatMap((loaded) =>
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
}

/** What follows for signers when their report is decided, reopened or withdrawn. */
export async function followReport(platform: Platform, job: ReportNews): Promise<void> {
  const linked = await documentsOfReport(platform.db, job, { limit: Number.MAX_SAFE_INTEGER });
  if (job.news !== 'reviewed') await withdraw(platform, job, linked);
  if (job.news !== 'withdrawn') await callBack(platform, job, linked);
}
