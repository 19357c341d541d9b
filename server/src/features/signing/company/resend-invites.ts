import { elapsed, SECOND } from '../../../platform/clock';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { recordEvent, sentTo, type Actor } from '../audit/record-event';
import { changeDocument, updateSigner, type Change } from '../change-document';
import { isOpen } from '../life/advance';
import { checkAction, lifeOf, statusOf } from '../life/life-of';
import { isAssigned, signerOf, type AssignedSigner, type Scope } from '../load-document';
import { queueInvite } from '../notices/queue-invite';

const COOLDOWN = 30 * SECOND;

function chooseSigners(change: Change, signerId?: string): AssignedSigner[] {
  if (signerId === undefined) {
    if (!isOpen(lifeOf(change), change.now)) throw new AppError('document_closed');
    return change.signers
      .filter(isAssigned)
      .filter((signer) => statusOf(change, signer) === 'pending');
  }
  const signer = signerOf(change, signerId);
  // Only someone who could sign now is asked to.
  checkAction(change, { type: 'sign', seatId: signerId }, change.now);
  return [signer];
}

/** Sends the invite again to one signer, or to all whose turn it is. Answers how many. */
export function resendInvites(
  platform: Platform,
  scope: Scope & { signerId?: string },
  by: Actor,
): Promise<number> {
  return changeDocument(platform, scope, async (change) => {
    const chosen = chooseSigners(change, scope.signerId);
    const due = chosen.filter(
      ({ resentAt }) => !resentAt || elapsed(resentAt, change.now) >= COOLDOWN,
    );
    if (due.length === 0 && chosen.length > 0) {
      throw new AppError('invite_cooldown', undefined, { retryAfter: COOLDOWN / SECOND });
    }

    for (const signer of due) {
      const { id } = signer;
      await updateSigner(change, id, { resentAt: change.now });
      await recordEvent(change, { type: 'invite_resent', by, signerId: id, data: sentTo(signer) });
      await queueInvite(change, id);
    }
    return due.length;
  });
}
