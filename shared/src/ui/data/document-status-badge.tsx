import type { ReactElement } from 'react';
import { DOCUMENT_STATUS_WORDS, type DocumentStatus } from '../../contracts';
import { Badge, type Tone } from './badge';

export const DOCUMENT_STATUS_LABELS: Record<DocumentStatus, string> = DOCUMENT_STATUS_WORDS;

const TONES: Record<DocumentStatus, Tone> = {
  open: 'info',
  sealing: 'brand',
  completed: 'success',
  declined: 'error',
  cancelled: 'neutral',
  expired: 'warning',
};

export function DocumentStatusBadge({ status }: { status: DocumentStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{DOCUMENT_STATUS_LABELS[status]}</Badge>;
}
