import type { ReactElement } from 'react';
import { STANDING_WORDS, type ReportStanding } from '@rubrica/shared/contracts';
import { Badge, type Tone } from '@rubrica/shared/ui';

const TONES: Record<ReportStanding, Tone> = {
  in_progress: 'info',
  valid: 'success',
  review: 'warning',
  failed: 'error',
  unverified: 'neutral',
  approved: 'success',
  rejected: 'error',
  invalidated: 'neutral',
};

export function StandingBadge({ standing }: { standing: ReportStanding }): ReactElement {
  return <Badge tone={TONES[standing]}>{STANDING_WORDS[standing]}</Badge>;
}
