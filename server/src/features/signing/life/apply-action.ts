import type { WebhookType } from '@rubrica/shared/contracts';
import { recordEvent } from '../audit/record-event';
import { updateDocument, type Change } from '../change-document';
import { inviteInTurn } from '../notices/queue-invite';
import { refreshProceeding } from '../proceedings/refresh-proceeding';
import { completedMailQueue, sealQueue } from '../queues';
import type { Action, Effect } from './advance';
import { checkAction } from './life-of';
import { tellCompany } from './tell-company';

const NEWS: Partial<Record<Action['type'], WebhookType>> = {
  sign: 'document.signed',
  seal: 'document.completed',
  decline: 'document.declined',
  cancel: 'document.cancelled',
  expire: 'document.expired',
};

async function carryOut(change: Change, effect: Effect): Promise<void> {
  const { tx, jobs, scope, signers } = change;
  switch (effect.type) {
    case 'invite':
      return inviteInTurn(change, effect.seatId);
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

  const news = NEWS[action.type];
  if (news) await tellCompany(change, news, 'seatId' in action ? action.seatId : undefined);
  const { companyId, proceedingId } = change.document;
  if (proceedingId) await refreshProceeding(change, { companyId, proceedingId });
}
