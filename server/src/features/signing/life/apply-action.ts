import { recordEvent } from '../audit/record-event';
import { updateDocument, updateSigner, type Change } from '../change-document';
import { completedMailQueue, inviteQueue, sealQueue } from '../queues';
import type { Action, Effect } from './advance';
import { checkAction } from './life-of';

export async function queueInvite(change: Change, signerId: string): Promise<void> {
  await updateSigner(change, signerId, { inviteMail: 'queued' });
  await change.jobs.enqueue(change.tx, inviteQueue, { ...change.scope, signerId });
}

async function carryOut(change: Change, effect: Effect): Promise<void> {
  const { tx, jobs, scope, document, signers } = change;
  switch (effect.type) {
    case 'invite':
      if (document.sendEmailToUser) await queueInvite(change, effect.seatId);
      return;
    case 'seal':
      return jobs.enqueue(tx, sealQueue, scope);
    case 'announce':
      for (const signerId of [...signers.map(({ id }) => id), null]) {
        await jobs.enqueue(tx, completedMailQueue, { ...scope, signerId });
      }
  }
}

/**
 * The only writer of a document's status. `record` stores what the action itself means, such as
 * a signature and its audit event, and runs only once the state machine has allowed it.
 */
export async function applyAction(
  change: Change,
  action: Action,
  record: () => Promise<void>,
): Promise<void> {
  const { life, effects } = checkAction(change, action, change.now);
  const closesByItself =
    action.type === 'assign' && change.document.registrationOpen && !life.registrationOpen;

  await record();
  await updateDocument(change, { status: life.status, registrationOpen: life.registrationOpen });
  if (closesByItself) await recordEvent(change, { type: 'registration_closed' });
  for (const effect of effects) await carryOut(change, effect);
}
