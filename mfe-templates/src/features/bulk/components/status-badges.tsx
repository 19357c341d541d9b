import {
  BULK_ROW_WORDS,
  BULK_STATUS_WORDS,
  type BulkRowState,
  type BulkStatus,
} from '@rubrica/shared/contracts';
import { Badge, type Tone } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';

const TONES: Record<BulkStatus | BulkRowState, Tone> = {
  draft: 'neutral',
  sending: 'info',
  stopped: 'warning',
  finished: 'success',
  invalid: 'error',
  ready: 'neutral',
  sent: 'success',
  failed: 'error',
};

export function BulkBadge({ status }: { status: BulkStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{BULK_STATUS_WORDS[status]}</Badge>;
}

export function RowBadge({ state }: { state: BulkRowState }): ReactElement {
  return <Badge tone={TONES[state]}>{BULK_ROW_WORDS[state]}</Badge>;
}
