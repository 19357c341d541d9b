import type { Platform } from '../../../platform/platform';
import { recordEvent } from '../audit/record-event';
import { changeDocument } from '../change-document';
import type { Scope } from '../load-document';
import { expiredMailQueue } from '../queues';
import { applyAction } from './apply-action';

/** When the job runs a moment early, the state machine refuses, and the queue tries again. */
export function expireDocument(platform: Platform, scope: Scope): Promise<void> {
  return changeDocument(platform, scope, async (change) => {
    if (change.document.status !== 'open') return;
    await applyAction(change, { type: 'expire' }, () => recordEvent(change, { type: 'expired' }));
    await change.jobs.enqueue(change.tx, expiredMailQueue, change.scope);
  });
}
