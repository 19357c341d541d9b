import type { Undelivered } from '@rubrica/shared/contracts';
import { updateDocument, updateSigner, type Change } from '../change-document';

export async function clearUndelivered(
  change: Change,
  isSettled: (notice: Undelivered) => boolean,
): Promise<void> {
  const { undelivered } = change.document;
  if (!undelivered.some(isSettled)) return;
  await updateDocument(change, { undelivered: undelivered.filter((notice) => !isSettled(notice)) });
}

/** Shows the company a message that did not arrive, in place of an earlier one of its kind. */
export async function showUndelivered(
  change: Change,
  notice: Omit<Undelivered, 'time'>,
): Promise<void> {
  const { kind, signerId, state } = notice;
  const hasSigned = change.signers.some(({ id, signedAt }) => id === signerId && signedAt);
  if (hasSigned && kind !== 'completed') return;

  const others = change.document.undelivered.filter(
    (other) => other.kind !== kind || other.signerId !== signerId,
  );
  const shown = { ...notice, time: change.now.toISOString() };
  await updateDocument(change, { undelivered: [...others, shown] });
  if (signerId && kind === 'invite') await updateSigner(change, signerId, { inviteMail: state });
}
