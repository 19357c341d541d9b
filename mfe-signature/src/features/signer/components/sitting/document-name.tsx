import type { ReactElement, ReactNode } from 'react';
import type { PendingDocument } from '@rubrica/shared/contracts';
import { countOf } from '../../../../lib/count-of';
import { formatTime } from '../../../../lib/format-time';

/** Documents from one template share a name, and the rest tells them apart. */
export function titleOf({ name, numeroSolicitud }: PendingDocument): string {
  return numeroSolicitud ? `${name}, solicitud ${numeroSolicitud}` : name;
}

interface DocumentNameProps {
  document: PendingDocument;
  children?: ReactNode;
}

export function DocumentName({ document, children }: DocumentNameProps): ReactElement {
  const { name, numeroSolicitud, pageCount, createdAt } = document;
  const facts = [
    numeroSolicitud && `Solicitud ${numeroSolicitud}`,
    countOf(pageCount, 'página'),
    formatTime(createdAt),
  ];
  return (
    <span className="document-name">
      <strong>{name}</strong>
      <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
      {children}
    </span>
  );
}
