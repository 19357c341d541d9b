import type { ReactElement } from 'react';
import { PROCEEDING_STATUS_WORDS, type ProceedingStatus } from '@rubrica/shared/contracts';
import { Badge, type Tone } from '@rubrica/shared/ui';

const TONES: Record<ProceedingStatus, Tone> = {
  empty: 'neutral',
  open: 'info',
  completed: 'success',
  incomplete: 'warning',
};

export function StatusBadge({ status }: { status: ProceedingStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{PROCEEDING_STATUS_WORDS[status]}</Badge>;
}
