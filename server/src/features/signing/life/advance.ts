import {
  LIMITS,
  type DocumentStatus,
  type ErrorCode,
  type SignerStatus,
} from '@rubrica/shared/contracts';

/** One signer's part in a document. It is `unassigned` until it has an address. */
export interface Seat {
  id: string;
  index: number;
  state: 'unassigned' | 'assigned' | 'signed' | 'declined';
}

export interface Life {
  status: DocumentStatus;
  ordered: boolean;
  keepOpen: boolean;
  registrationOpen: boolean;
  expiresAt: Date | null;
  seats: Seat[];
}

export type Action =
  /** Gives an address to a seat, which is added when it is new. */
  | { type: 'assign'; seatId: string; index: number }
  | { type: 'sign' | 'decline'; seatId: string }
  | { type: 'start' | 'close_registration' | 'cancel' | 'expire' | 'seal' };

/** What must follow from a step, and commit with it. */
export type Effect = { type: 'invite'; seatId: string } | { type: 'seal' | 'announce' };

export type Outcome = { life: Life; effects: Effect[] } | { refusal: ErrorCode };

export function signerStatusOf(life: Life, seat: Seat): SignerStatus {
  if (seat.state !== 'assigned') return seat.state;
  const isBehind = life.seats.some((other) => other.index < seat.index && other.state !== 'signed');
  return life.ordered && isBehind ? 'waiting' : 'pending';
}

/** The time limit holds from its instant, also before the job that records it has run. */
export function isOpen(life: Life, now: Date): boolean {
  return life.status === 'open' && (life.expiresAt === null || now < life.expiresAt);
}

function withSeat(life: Life, seat: Seat): Life {
  const seats = [...life.seats.filter(({ id }) => id !== seat.id), seat];
  return { ...life, seats: seats.sort((one, other) => one.index - other.index) };
}

function isFullyAssigned({ seats }: Life): boolean {
  return seats.length > 0 && seats.every((seat) => seat.state !== 'unassigned');
}

function assign(life: Life, id: string, index: number): Life | ErrorCode {
  if (!life.registrationOpen) return 'registration_closed';
  const seat = life.seats.find((candidate) => candidate.id === id);
  if (seat && seat.state !== 'unassigned') return 'signer_duplicate';
  if (!seat && life.seats.length >= LIMITS.signers) return 'too_many_signers';
  return withSeat(life, { id, index, state: 'assigned' });
}

function answer(life: Life, id: string, type: 'sign' | 'decline'): Life | ErrorCode {
  const seat = life.seats.find((candidate) => candidate.id === id);
  if (!seat || seat.state === 'unassigned') return 'signer_not_found';
  if (seat.state === 'signed') return 'already_signed';
  if (type === 'decline') {
    return withSeat({ ...life, status: 'declined' }, { ...seat, state: 'declined' });
  }
  if (signerStatusOf(life, seat) === 'waiting') return 'not_your_turn';
  return withSeat(life, { ...seat, state: 'signed' });
}

function act(life: Life, action: Action, now: Date): Life | ErrorCode {
  if (action.type === 'seal') {
    return life.status === 'sealing' ? { ...life, status: 'completed' } : 'document_closed';
  }
  if (action.type === 'expire') {
    const isDue = life.status === 'open' && !isOpen(life, now);
    return isDue ? { ...life, status: 'expired' } : 'document_closed';
  }
  if (!isOpen(life, now)) return 'document_closed';

  switch (action.type) {
    case 'start':
      return life;
    case 'assign':
      return assign(life, action.seatId, action.index);
    case 'sign':
    case 'decline':
      return answer(life, action.seatId, action.type);
    case 'close_registration':
      return isFullyAssigned(life) ? { ...life, registrationOpen: false } : 'places_unassigned';
    case 'cancel':
      return { ...life, status: 'cancelled' };
  }
}

/** What follows by itself: registration closes, and the last signature starts the sealing. */
function settle(life: Life): Life {
  if (life.status !== 'open') return { ...life, registrationOpen: false };
  const registrationOpen = life.registrationOpen && (life.keepOpen || !isFullyAssigned(life));
  const isDone = !registrationOpen && life.seats.every((seat) => seat.state === 'signed');
  return { ...life, registrationOpen, status: isDone ? 'sealing' : 'open' };
}

function seatsUp(life: Life): string[] {
  if (life.status !== 'open') return [];
  return life.seats.filter((seat) => signerStatusOf(life, seat) === 'pending').map(({ id }) => id);
}

/**
 * The whole life of a document.
 *
 *     open → sealing → completed
 *     open → declined | cancelled | expired
 */
export function advance(before: Life, action: Action, now: Date): Outcome {
  const acted = act(before, action, now);
  if (typeof acted === 'string') return { refusal: acted };
  const life = settle(acted);

  const alreadyUp = action.type === 'start' ? [] : seatsUp(before);
  const effects: Effect[] = seatsUp(life)
    .filter((seatId) => !alreadyUp.includes(seatId))
    .map((seatId) => ({ type: 'invite', seatId }));
  if (life.status === 'sealing') effects.push({ type: 'seal' });
  if (life.status === 'completed') effects.push({ type: 'announce' });
  return { life, effects };
}
