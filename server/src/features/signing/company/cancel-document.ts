import type { DocumentProgress, ReasonInput } from '@rubrica/shared/contracts';
import type { Platform } from '../../../platform/platform';
import { recordEvent, type Actor } from '../audit/record-event';
import { changeDocument } from '../change-document';
import { applyAction } from '../life/apply-action';
import { isAssigned, type Scope } from '../load-document';
import { cancelledQueue } from '../queues';
import { scopeOf } from '../signer/guards';
import { presentProgress } from './present';

export function cancelDocument(
  platform: Platform,
  scope: Scope,
  { reason }: ReasonInput,
  by: Actor,
): Promise<DocumentProgress> {
  return changeDocument(platform, scope, async (change) => {
    await applyAction(change, { type: 'cancel' }, () =>
      recordEvent(change, { type: 'cancelled', by, data: { reason: reason || undefined } }),
    );
    const invited = change.signers.filter(isAssigned).filter(({ invitedAt }) => invitedAt);
    for (const signer of invited)
      await change.jobs.enqueue(change.tx, cancelledQueue, scopeOf(signer));
    return presentProgress(change);
  });
}
