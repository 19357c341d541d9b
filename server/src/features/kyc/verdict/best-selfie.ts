import { currentOf, type CaptureOf, type Loaded } from '../load-report';
import { bandOf } from './validity';

type Selfie = CaptureOf<'liveness'>;

export function isLive({ findings }: Selfie): boolean {
  return findings.liveness?.passed === true;
}

/** Lower is better: a live match, a match, a live face, anything else. */
function rankOf(selfie: Selfie): number {
  const matches = selfie.distance !== null && bandOf(selfie.distance) !== 'failed';
  return (matches ? 0 : 2) + (isLive(selfie) ? 0 : 1);
}

/**
 * Liveness and the match are both taken from this one capture. Otherwise a person could turn their
 * own head in one, and show a photo of the card's holder in the next.
 */
export function bestSelfie(loaded: Pick<Loaded, 'captures'>): Selfie | undefined {
  const [best] = currentOf(loaded, 'liveness').sort(
    (one, other) => rankOf(one) - rankOf(other) || (one.distance ?? 0) - (other.distance ?? 0),
  );
  return best;
}
