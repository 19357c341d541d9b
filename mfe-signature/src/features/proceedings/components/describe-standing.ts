import type { DocumentSummary, SignerStatus } from '@rubrica/shared/contracts';
import { formatDate } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { signerName } from '../../../lib/signer-name';

const NAMES_SHOWN = 3;
const AND = new Intl.ListFormat('es-MX');

function namesOf({ signers }: DocumentSummary, ...statuses: SignerStatus[]): string {
  const names = signers
    .filter(({ status }) => statuses.includes(status))
    .flatMap((signer) => signerName(signer) ?? []);
  if (names.length <= NAMES_SHOWN + 1) return AND.format(names);
  return AND.format([...names.slice(0, NAMES_SHOWN), `${names.length - NAMES_SHOWN} más`]);
}

function describeOpen(document: DocumentSummary): string {
  const pending = namesOf(document, 'pending');
  const waiting = namesOf(document, 'waiting');
  const free = document.signers.filter(({ status }) => status === 'unassigned').length;
  const parts = [
    pending && `Falta la firma de ${pending}`,
    waiting && `Después: ${waiting}`,
    free > 0 && `${countOf(free, 'lugar', 'lugares')} sin firmante`,
  ];
  return parts.filter(Boolean).join(' · ') || 'El registro de firmantes sigue abierto';
}

/** Who a document waits for, or how it ended. */
export function describeStanding(document: DocumentSummary): string {
  const { status, completedAt } = document;
  switch (status) {
    case 'open':
      return describeOpen(document);
    case 'sealing':
      return 'Ya firmaron todos';
    case 'completed':
      return `Firmado por ${namesOf(document, 'signed')}${completedAt ? ` · ${formatDate(completedAt)}` : ''}`;
    case 'declined':
      return `Lo rechazó ${namesOf(document, 'declined')}`;
    case 'cancelled':
      return 'Tu empresa lo canceló';
    case 'expired':
      return 'El plazo terminó antes de reunir las firmas';
  }
}
