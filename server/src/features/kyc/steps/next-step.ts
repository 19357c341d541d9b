import { KYC_RULES, type Step } from '@rubrica/shared/contracts';
import { currentOf, type Loaded } from '../load-report';
import type { ReportRow } from '../tables';
import { isLive } from '../verdict/best-selfie';
import { bandOf } from '../verdict/validity';

/** A selfie that is not clearly good is asked for again, until there are three. */
function hasEnoughSelfies(loaded: Loaded): boolean {
  const selfies = currentOf(loaded, 'liveness');
  const hasGoodOne = selfies.some(
    (selfie) =>
      isLive(selfie) && (selfie.distance === null || bandOf(selfie.distance) === 'passed'),
  );
  return hasGoodOne || selfies.length >= KYC_RULES.captures;
}

export function isDone(loaded: Loaded, step: Step): boolean {
  const { proofs, confirmedAddress } = loaded.report;
  switch (step) {
    case 'email':
    case 'phone':
      return proofs[step] !== undefined;
    case 'id':
      return currentOf(loaded, 'id').length > 0;
    case 'liveness':
      return hasEnoughSelfies(loaded);
    case 'address':
      return confirmedAddress !== null && currentOf(loaded, 'address').length > 0;
  }
}

export function nextStep(loaded: Loaded): Step | null {
  return loaded.report.steps.find((step) => !isDone(loaded, step)) ?? null;
}

export function triesLeft({ flow }: ReportRow, step: Step): number {
  return Math.max(KYC_RULES.triesPerStep - (flow.spent[step] ?? 0), 0);
}
