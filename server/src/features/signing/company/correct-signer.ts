import { isDeepStrictEqual } from 'node:util';
import type { CorrectionInput, InvitedSigner } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { newId } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { endLinks } from '../../kyc';
import { recordEvent, sentTo, type Actor } from '../audit/record-event';
import { changeDocument, updateDocument, updateSigner, type Change } from '../change-document';
import { checkPeople, refuseRepeated, requireContact, type Contact } from '../create/person-of';
import { fielDrafts } from '../fiel/tables';
import { emptied } from '../identity/prefill';
import { isOpen } from '../life/advance';
import { lifeOf, statusOf } from '../life/life-of';
import { signerOf, type SignerScope } from '../load-document';
import { inviteInTurn, queueInvite } from '../notices/queue-invite';
import { clearUndelivered } from '../notices/undelivered';
import { codes, type SignerRow } from '../tables';
import { presentInvited } from './present';
import { searchTextOf } from './search-text';

/**
 * Ends the link, its tokens and its codes, and drops whatever its holder read or typed. An attached
 * report goes too, since the new address may be another person's.
 */
async function startOver(change: Change, signer: SignerRow): Promise<void> {
  const { id, companyId, fields, kycId, served } = signer;
  if (kycId && served.length > 0) await endLinks(change.tx, { companyId, reportId: kycId });
  await change.tx.delete(codes).where(eq(codes.signerId, id));
  await change.tx.delete(fielDrafts).where(eq(fielDrafts.signerId, id));
  await updateSigner(change, id, {
    linkKey: newId(),
    fields: fields.map((field) => (field.isPreset ? field : emptied(field))),
    kycId: null,
    isKycAttached: false,
    served: [],
    inviteMail: 'none',
    reminders: 0,
    signingCodeAt: null,
    invitedAt: null,
    resentAt: null,
    viewedAt: null,
  });
}

/** A channel with its address is a whole contact. Anything less changes only what it names. */
function contactAfter(before: SignerRow, input: CorrectionInput): Contact {
  const { email, phone, channel, name } = input;
  const isWhole = channel && (channel === 'email' ? email : phone);
  if (isWhole || !(email ?? phone ?? channel ?? name)) return requireContact(input);
  return requireContact({
    email: email ?? before.email ?? undefined,
    phone: phone ?? before.phone ?? undefined,
    channel: channel ?? before.channel,
  });
}

/** Changes where a signer is reached, or their name. With a new address they get a new link. */
export async function correctSigner(
  platform: Platform,
  scope: SignerScope,
  input: CorrectionInput,
  by: Actor,
): Promise<InvitedSigner> {
  const { signerId } = scope;
  await checkPeople(platform, scope.companyId, [input]);

  const corrected = await changeDocument(platform, scope, async (change) => {
    const before = signerOf(change, signerId);
    if (!isOpen(lifeOf(change), change.now)) throw new AppError('document_closed');
    if (before.signedAt) throw new AppError('already_signed');

    const { email, phone, channel, address } = contactAfter(before, input);
    const values = { email, phone, channel, address, name: input.name ?? before.name };
    if (isDeepStrictEqual({ ...before, ...values }, before)) return before;
    refuseRepeated([...change.signers.filter(({ id }) => id !== signerId), values]);

    await updateSigner(change, signerId, values);
    await updateDocument(change, { searchText: searchTextOf(change.document, change.signers) });
    const after = signerOf(change, signerId);
    const data = { from: before.address, ...sentTo(after), name: input.name };
    await recordEvent(change, { type: 'signer_corrected', by, signerId, data });
    if (address === before.address && channel === before.channel) return after;

    await clearUndelivered(change, (notice) => notice.signerId === signerId);
    const isTheirTurn = statusOf(change, after) === 'pending';
    if (address !== before.address) {
      await startOver(change, after);
      if (isTheirTurn) await inviteInTurn(change, signerId);
    } else if (isTheirTurn && change.document.sendEmailToUser) {
      await queueInvite(change, signerId);
    }
    return signerOf(change, signerId);
  });
  return presentInvited(platform, corrected);
}
