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
  const action = onRemove && (
    <Button variant="outline" size="small" onClick={onRemove}>
      Enviar sin expediente
    </Button>
  );

  if (error && !proceeding) {
    return (
      <Notice kind="error" action={action}>
        {errorMessage(error)}
      </Notice>
    );
  }
  return (
    <Notice kind={isShort ? 'warning' : 'info'} action={action}>
      Los documentos irán al expediente{proceeding && ` «${proceeding.name}»`}.
      {isShort && ` Solo admite ${countOf(room, 'documento')} más, y las demás filas fallarán.`}
    </Notice>
  );
}
