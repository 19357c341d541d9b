import type { Step, WidgetState } from '@rubrica/shared/contracts';

export function triesLeftIn({ steps, selfies }: WidgetState, step: Step): number {
  const tries = steps.find(({ name }) => name === step)?.triesLeft ?? 0;
  return step === 'liveness' ? Math.min(tries, selfies.left) : tries;
}

/** A poor portrait may be why another selfie is wanted, so the card can be taken again. */
export function mayRetakeCard(state: WidgetState): boolean {
  const card = state.steps.find(({ name }) => name === 'id');
  const isAskedAgain = state.next === 'liveness' && state.selfies.taken > 0;
  return isAskedAgain && card !== undefined && card.done && card.triesLeft > 0;
}
