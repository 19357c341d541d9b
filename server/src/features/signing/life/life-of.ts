import type { SignerStatus } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Loaded } from '../load-document';
import type { SignerRow } from '../tables';
import { advance, signerStatusOf, type Action, type Effect, type Life, type Seat } from './advance';

function seatOf({ id, index, address, signedAt, declinedAt }: SignerRow): Seat {
  if (signedAt) return { id, index, state: 'signed' };
  if (declinedAt) return { id, index, state: 'declined' };
  return { id, index, state: address === null ? 'unassigned' : 'assigned' };
}

export function lifeOf({ document, signers }: Loaded): Life {
  const { status, ordered, keepOpen, registrationOpen, expiresAt } = document;
  return { status, ordered, keepOpen, registrationOpen, expiresAt, seats: signers.map(seatOf) };
}

export function statusOf(loaded: Loaded, signer: SignerRow): SignerStatus {
  return signerStatusOf(lifeOf(loaded), seatOf(signer));
}

/** Asks the state machine, stores nothing, and throws its refusal. */
export function checkAction(
  loaded: Loaded,
  action: Action,
  now: Date,
): { life: Life; effects: Effect[] } {
  const outcome = advance(lifeOf(loaded), action, now);
  if ('refusal' in outcome) throw new AppError(outcome.refusal);
  return outcome;
}
