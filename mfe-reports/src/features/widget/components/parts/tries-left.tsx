import type { ReactElement } from 'react';
import { KYC_RULES, type Step } from '@rubrica/shared/contracts';
import { triesLeftIn } from '../../flow/tries';
import { useWidget } from '../../flow/widget-context';

/** Says nothing until a try has been spent. */
export function TriesLeft({ step }: { step: Step }): ReactElement | null {
  const { state } = useWidget();
  const isUntouched = state.steps.some(
    ({ name, triesLeft }) => name === step && triesLeft === KYC_RULES.triesPerStep,
  );
  if (isUntouched) return null;
  const left = triesLeftIn(state, step);
  return (
    <p className="footnote">{left === 1 ? 'Te queda 1 intento' : `Te quedan ${left} intentos`}</p>
  );
}
