import { errorMessage } from '@rubrica/shared/api';
import { LIMITS } from '@rubrica/shared/contracts';
import { countOf, useProceeding } from '@rubrica/shared/sending';
import { Button, Notice } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';

interface ProceedingNoticeProps {
  id: string;
  /** How many documents are about to be sent. */
  count?: number;
  onRemove?: () => void;
}

/** Says which proceeding a bulk send's documents go into, and when they do not fit. */
export function ProceedingNotice({ id, count = 0, onRemove }: ProceedingNoticeProps): ReactElement {
  const { data: proceeding, error } = useProceeding(id);
  const room = LIMITS.proceedingDocuments - (proceeding?.documentCount ?? 0);
  const isShort = count > room;
  const hasFailed = error !== null && !proceeding;
  const destination = `Los documentos irán al expediente${proceeding ? ` «${proceeding.name}»` : ''}.`;

  return (
    <Notice kind={hasFailed ? 'error' : isShort ? 'warning' : 'info'}>
      <p>
        {hasFailed ? errorMessage(error) : destination}
        {isShort && ` Solo admite ${countOf(room, 'documento')} más, y las demás filas fallarán.`}
      </p>
      {onRemove && (
        <Button variant="outline" size="small" mt="2" onClick={onRemove}>
          Enviar sin expediente
        </Button>
      )}
    </Notice>
  );
}
