import { KYC_RULES, type Step, type Validity } from '@rubrica/shared/contracts';

/** A check that did not run is absent. */
export interface Outcomes {
  steps: Step[];
  checkDigitValid?: boolean;
  isExpired?: boolean | null;
  disagrees?: boolean;
  isOneDocument?: boolean;
  isLive?: boolean;
  distance?: number | null;
}

export function verifiesIdentity(steps: Step[]): boolean {
  return steps.includes('id') && steps.includes('liveness');
}

export function bandOf(distance: number): 'passed' | 'doubtful' | 'failed' {
  if (distance < KYC_RULES.match) return 'passed';
  return distance <= KYC_RULES.review ? 'doubtful' : 'failed';
}

/** The whole rule. Without a live, matching face nothing else counts. */
export function validityOf(outcomes: Outcomes): Validity {
  const { steps, checkDigitValid, isExpired, disagrees, isOneDocument, isLive, distance } =
    outcomes;
  const match = typeof distance === 'number' ? bandOf(distance) : 'failed';
  if (!verifiesIdentity(steps) || !isLive || match === 'failed') return 'REJECTED';
  const isCardSound = checkDigitValid && isExpired === false && isOneDocument && !disagrees;
  return isCardSound && match === 'passed' ? 'SUCCESS' : 'DANGER';
}
