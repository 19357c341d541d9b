import { DELIVERY_STATE_WORDS, type DeliveryState } from '@rubrica/shared/contracts';
import { Badge, type Tone } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';

const TONES: Record<DeliveryState, Tone> = {
  pending: 'neutral',
  retrying: 'warning',
  delivered: 'success',
  failed: 'error',
};

export function DeliveryBadge({ state }: { state: DeliveryState }): ReactElement {
  return <Badge tone={TONES[state]}>{DELIVERY_STATE_WORDS[state]}</Badge>;
}
