import type { Bulk } from '@rubrica/shared/contracts';
import type { ReactElement } from 'react';
import { ChannelWarnings } from '../channel-warnings';
import { RowsCard } from '../rows/rows-card';
import { CorrectedSheet } from '../upload/corrected-sheet';
import { ProgressCard } from './progress-card';

/** A send that has started, whether it is under way, stopped or finished. */
export function Sending({ bulk }: { bulk: Bulk }): ReactElement {
  const { invalid, failed } = bulk.counts;
  return (
    <>
      <ProgressCard bulk={bulk} />
      <ChannelWarnings plan={bulk} />
      <RowsCard
        bulk={bulk}
        title="Filas"
        description="La exportación trae el folio de cada documento y el enlace de cada firmante."
        actions={invalid + failed > 0 && <CorrectedSheet bulk={bulk} />}
      />
    </>
  );
}
