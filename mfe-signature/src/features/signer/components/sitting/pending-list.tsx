import type { ReactElement, ReactNode } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import type { PendingDocument } from '@rubrica/shared/contracts';
import { countOf } from '../../../../lib/count-of';
import { canJoinBatch } from '../../sitting/pending';
import type { Selection } from '../../sitting/use-selection';
import { Button } from '../parts/button';
import { Checkbox } from '../parts/checkbox';
import { Title } from '../parts/title';
import { LongList } from './long-list';
import { PendingRow } from './pending-row';

interface PendingListProps {
  company: string;
  documents: PendingDocument[];
  selection: Selection;
  notices: ReactNode;
  exits: ReactNode;
  open: (documentId: string) => Promise<void>;
  onRead: (document: PendingDocument) => void;
  onSign: () => void;
}

export function PendingList(props: PendingListProps): ReactElement {
  const { company, documents, selection, notices, exits, open, onRead, onSign } = props;
  const { isSelecting, selectable, selected, select } = selection;
  const ids = new Set(selected.map(({ id }) => id));
  const acceptsFiel = getRegistry().installation.fielAuthorities !== 'none';
  const canSignMany = acceptsFiel && documents.filter(canJoinBatch).length > 1;

  const toggle = (id: string, isSelected: boolean): void =>
    select(isSelected ? [...ids, id] : [...ids].filter((each) => each !== id));

  return (
    <section className="card wide stack">
      <Title>{isSelecting ? 'Elige qué documentos firmar' : 'Tus documentos por firmar'}</Title>
      <p className="muted">
        {isSelecting
          ? 'Abrirás tu e.firma una sola vez, y cada documento llevará su propia firma.'
          : `Tienes ${countOf(documents.length, 'documento')} de ${company} por firmar. No necesitas otro código para abrirlos.`}
      </p>
      {notices}
      {isSelecting && selectable.length > 0 && (
        <Checkbox
          label={`Elegir todos (${selectable.length.toLocaleString('es-MX')})`}
          checked={selected.length === selectable.length}
          onChange={(isAll) => select(isAll ? selectable.map(({ id }) => id) : [])}
        />
      )}
      {!isSelecting && canSignMany && (
        <Button onClick={() => select([])}>Firmar varios con e.firma</Button>
      )}
      <LongList
        label="Documentos por firmar"
        items={documents}
        row={(document) => (
          <PendingRow
            key={document.id}
            document={document}
            isSelecting={isSelecting}
            isSelected={ids.has(document.id)}
            seen={selection.seenOf(document.id)}
            onSelect={(isSelected) => toggle(document.id, isSelected)}
            onRead={() => onRead(document)}
            open={() => open(document.id)}
          />
        )}
      />
      {isSelecting ? (
        <div className="sitting-bar">
          <Button variant="outline" onClick={() => select(null)}>
            Atrás
          </Button>
          <Button disabled={selected.length === 0} onClick={onSign}>
            {selected.length === 0
              ? 'Continuar'
              : `Continuar con ${selected.length.toLocaleString('es-MX')}`}
          </Button>
        </div>
      ) : (
        <div className="actions">{exits}</div>
      )}
    </section>
  );
}
