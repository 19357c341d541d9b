import type { InvitedSigner, PersonInput } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { recordEvent, type Actor } from '../audit/record-event';
import { changeDocument, updateDocument, updateSigner, type Change } from '../change-document';
import { newSigner, personOf } from '../create/new-signer';
import { applyAction } from '../life/apply-action';
import { isAssigned, signerOf, type Scope } from '../load-document';
import { signers, type SignerRow } from '../tables';
import { presentInvited } from './present';
import { searchTextOf } from './search-text';

/** A signer with no place, whose signature will be invisible. */
function extraSigner({ scope, document, signers, now }: Change): SignerRow {
  const index = (signers.at(-1)?.index ?? -1) + 1;
  return newSigner({ index }, { ...scope, type: document.type, places: [], fields: [], now });
}

/** Gives the next free place to a person, or adds them with an invisible signature. */
export async function addSigner(
  platform: Platform,
  scope: Scope,
  input: PersonInput,
  by: Actor,
): Promise<InvitedSigner> {
  const { email, ...person } = personOf(input);
  if (email === null) throw new AppError('invalid_input', 'email: escribe un correo');
  await platform.workers.run('checkText', { text: person.name ?? '' });
  // What the sender said of the place when creating it, such as its capacity, stays.
  const given = Object.fromEntries(Object.entries(person).filter(([, value]) => value !== null));

  const added = await changeDocument(platform, scope, async (change) => {
    const free = change.signers.find((signer) => !isAssigned(signer));
    const seat = free ?? extraSigner(change);

    await applyAction(change, { type: 'assign', seatId: seat.id, index: seat.index }, async () => {
      if (change.signers.some((signer) => signer.email === email))
        throw new AppError('signer_duplicate');
      if (!free) {
        await change.tx.insert(signers).values(seat);
        change.signers = [...change.signers, seat];
      }
      await updateSigner(change, seat.id, { ...given, email });
      await updateDocument(change, { searchText: searchTextOf(change.document, change.signers) });
      await recordEvent(change, {
        type: 'signer_added',
        by,
        signerId: seat.id,
        data: { to: email },
      });
    });
    return signerOf(change, seat.id);
  });
  return presentInvited(platform, added);
}
