import { REMINDER_RULES } from '@rubrica/shared/contracts';
import { DAY, later } from '../../../platform/clock';
import { updateSigner, type Change } from '../change-document';
import { signerOf } from '../load-document';
import { inviteQueue, reminderQueue } from '../queues';
import { scopeOf } from '../signer/guards';

export async function queueInvite(change: Change, signerId: string): Promise<void> {
  await updateSigner(change, signerId, { inviteMail: 'queued' });
  await change.jobs.enqueue(change.tx, inviteQueue, scopeOf(signerOf(change, signerId)));
}

export async function queueNextReminder(change: Change, signerId: string): Promise<void> {
  const signer = signerOf(change, signerId);
  const { remindEveryDays: days } = change.document;
  if (days === 0 || signer.reminders >= REMINDER_RULES.count) return;
  const reminder = { ...scopeOf(signer), number: signer.reminders + 1 };
  await change.jobs.enqueue(change.tx, reminderQueue, reminder, later(change.now, days * DAY));
}

/** What starts when a signer's turn does. */
export async function inviteInTurn(change: Change, signerId: string): Promise<void> {
  if (change.document.sendEmailToUser) await queueInvite(change, signerId);
  await queueNextReminder(change, signerId);
}
