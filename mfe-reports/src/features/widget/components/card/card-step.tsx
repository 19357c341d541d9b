import { useState, type ReactElement } from 'react';
import { useWidget } from '../../flow/widget-context';
import { ChooseDocument } from './choose-document';
import { SideStep } from './side-step';
import { isLastSide, type CardSide } from './sides';

interface CardStepProps {
  /** Given when the card is being taken again, which the person may give up. */
  onLeave?: () => void;
}

interface Place extends CardSide {
  /** The server kept a photo of this side from before a reload, or from another device. */
  isKept?: boolean;
}

export function CardStep({ onLeave }: CardStepProps): ReactElement {
  const { api, state, moveTo } = useWidget();
  const [prefersCamera, setPrefersCamera] = useState(false);
  const [place, setPlace] = useState<Place | null>(() => {
    const { document, front, back } = state.card;
    return document && front ? { document, side: back ? 'back' : 'front', isKept: true } : null;
  });

  if (!place) {
    return (
      <ChooseDocument
        onChoose={(document) => setPlace({ document, side: 'front' })}
        onLeave={onLeave}
      />
    );
  }
  const { document, side } = place;

  const accept = async (): Promise<void> => {
    if (!isLastSide(place)) return setPlace({ document, side: 'back' });
    moveTo(await api.submitCard(document));
    onLeave?.();
  };

  const goBack = (): void => {
    setPrefersCamera(false);
    setPlace(side === 'back' ? { document, side: 'front', isKept: true } : null);
  };

  return (
    <SideStep
      key={side}
      place={place}
      isKept={place.isKept ?? false}
      isCameraOpen={prefersCamera}
      onCamera={setPrefersCamera}
      onAccept={accept}
      onBack={goBack}
    />
  );
}
