import type { ReactElement } from 'react';
import { STEP_WORDS, type WidgetState } from '@rubrica/shared/contracts';

export function StepMeter({ state }: { state: WidgetState }): ReactElement | null {
  const { steps, next } = state;
  if (next === null || steps.length < 2) return null;
  const position = steps.findIndex(({ name }) => name === next) + 1;
  return (
    <div className="meter">
      <div aria-hidden>
        {steps.map(({ name, done }) => (
          <span key={name} className={done ? 'done' : name === next ? 'current' : undefined} />
        ))}
      </div>
      <p>
        Paso {position} de {steps.length} · {STEP_WORDS[next]}
      </p>
    </div>
  );
}
