import { jobHandler } from '../../platform/job-handler';
import type { Platform } from '../../platform/platform';
import { reportNewsQueue } from '../kyc';
import { sendRows } from './bulk/send-rows';
import { followReport } from './identity/follow-report';
import { expireDocument } from './life/expire-document';
import { sealDocument } from './life/seal-document';
import { obtainConstancia } from './nom151/obtain-constancia';
import { sendCode } from './notices/send-code';
import { sendCompleted } from './notices/send-completed';
import { sendCancelled, sendDeclined, sendExpired } from './notices/send-ended';
import { sendInvite, sendReminder } from './notices/send-invite';
import { sendResume } from './notices/send-resume';
import { sendSearchCode } from './notices/send-search-code';
import * as queues from './queues';

export function handleJobs(platform: Platform): void {
  // A correction ends a signer's link, and a bulk send may be deleted.
  const handle = jobHandler(platform, ['invite_invalid', 'bulk_not_found']);
  handle(queues.sealQueue, sealDocument);
  handle(queues.constanciaQueue, obtainConstancia);
  handle(queues.expiryQueue, expireDocument);
  handle(queues.bulkQueue, sendRows);
  handle(queues.inviteQueue, sendInvite);
  handle(queues.reminderQueue, sendReminder);
  handle(queues.codeMailQueue, sendCode);
  handle(queues.searchMailQueue, sendSearchCode);
  handle(queues.completedMailQueue, sendCompleted);
  handle(queues.declinedMailQueue, sendDeclined);
  handle(queues.expiredMailQueue, sendExpired);
  handle(queues.cancelledQueue, sendCancelled);
  handle(queues.resumeQueue, sendResume);
  handle(reportNewsQueue, followReport);
}
