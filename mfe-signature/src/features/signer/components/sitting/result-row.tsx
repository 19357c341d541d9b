import type { ReactElement } from 'react';
import type { BatchItem, Result } from '../../sitting/batch';
import { Button } from '../parts/button';
import { DocumentName, titleOf } from './document-name';

function describe(result: Result): { tone: string; label: string; detail?: string } {
  switch (result.state) {
    case 'waiting':
      return { tone: 'plain', label: 'Sin firmar' };
    case 'signed':
      return result.saved
        ? { tone: 'success', label: 'Firmado', detail: `Folio ${result.saved.signatureId}` }
        : { tone: 'success', label: 'Ya tenía tu firma' };
    case 'changed':
      return {
        tone: 'warning',
        label: 'Cambió',
        detail: 'Pasa cuando alguien más firma entre tanto. Revísalo antes de firmar.',
      };
    case 'interrupted':
      return {
        tone: 'warning',
        label: 'Sin confirmar',
        detail:
          'La página se cerró mientras se firmaba. Si sigue entre los que faltan, no se firmó.',
      };
    case 'failed':
    case 'refused':
      return { tone: 'error', label: 'No se firmó', detail: result.problem };
  }
}

interface ResultRowProps {
  item: BatchItem;
  /** Absent while nothing else may be done. */
  onReview?: () => void;
}

export function ResultRow({ item: { document, result }, onReview }: ResultRowProps): ReactElement {
  const { tone, label, detail } = describe(result);
  return (
    <li>
      <DocumentName document={document}>
        <span className={`tag ${tone}`}>{label}</span>
        {detail && <span className="muted">{detail}</span>}
      </DocumentName>
      {result.state === 'changed' && onReview && (
        <Button variant="outline" aria-label={`Revisar ${titleOf(document)}`} onClick={onReview}>
          Revisar
        </Button>
      )}
    </li>
  );
}
