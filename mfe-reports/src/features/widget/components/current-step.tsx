import { lazy, useState, type ReactElement } from 'react';
import { mayRetakeCard } from '../flow/tries';
import { useWidget } from '../flow/widget-context';
import { EndScreen } from './end-screen';
import { StepMeter } from './parts/step-meter';

const CodeStep = lazy(async () => ({ default: (await import('./code/code-step')).CodeStep }));
const CardStep = lazy(async () => ({ default: (await import('./card/card-step')).CardStep }));
const SelfieStep = lazy(async () => ({
  default: (await import('./selfie/selfie-step')).SelfieStep,
}));
const ProofStep = lazy(async () => ({ default: (await import('./proof/proof-step')).ProofStep }));

/** Whichever step the server says is next. */
export function CurrentStep(): ReactElement {
  const { state } = useWidget();
  const [wantsNewCard, setWantsNewCard] = useState(false);
  const isRetakingCard = wantsNewCard && mayRetakeCard(state);
  const next = isRetakingCard ? 'id' : state.next;

  function step(): ReactElement {
    switch (next) {
      case 'email':
      case 'phone':
        return <CodeStep key={next} channel={next} />;
      case 'id':
        return <CardStep onLeave={isRetakingCard ? () => setWantsNewCard(false) : undefined} />;
      case 'liveness':
        return <SelfieStep onRetakeCard={() => setWantsNewCard(true)} />;
      case 'address':
        return <ProofStep />;
      case null:
        return <EndScreen />;
    }
  }

  return (
    <>
      <StepMeter state={{ ...state, next }} />
      {step()}
    </>
  );
}
