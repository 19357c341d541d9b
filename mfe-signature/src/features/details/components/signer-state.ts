import type { DocumentStatus, MailState, SignerDetails } from '@rubrica/shared/contracts';
import { formatDateTime, type Tone } from '@rubrica/shared/ui';

export interface SignerState {
  label: string;
  tone: Tone;
  facts: string[];
}

const MAIL_FACTS: Record<MailState, string> = {
  none: 'No se le ha enviado correo',
  queued: 'Correo en cola',
  sent: 'Correo enviado',
  saved: 'Correo no enviado: comparte su enlace',
  retrying: 'El correo no ha salido; seguimos intentando',
  failed: 'No se pudo enviar el correo: comparte su enlace',
};

function dated(what: string, time: string | null): string[] {
  return time ? [`${what} el ${formatDateTime(time)}`] : [];
}

export function signerState(signer: SignerDetails, documentStatus: DocumentStatus): SignerState {
  const { status, signedAt, viewedAt, declineReason, inviteMail } = signer;
  if (status === 'signed') {
    return { label: 'Firmado', tone: 'success', facts: dated('Firmó', signedAt) };
  }
  if (status === 'declined') {
    const facts = declineReason ? [`Motivo: ${declineReason}`] : [];
    return { label: 'Rechazó', tone: 'error', facts };
  }

  const viewed = dated('Lo abrió', viewedAt);
  if (documentStatus !== 'open') return { label: 'No firmó', tone: 'neutral', facts: viewed };
  if (status === 'unassigned') return { label: 'Sin asignar', tone: 'neutral', facts: [] };
  if (status === 'waiting') return { label: 'Espera su turno', tone: 'neutral', facts: viewed };
  return { label: 'Pendiente', tone: 'warning', facts: [MAIL_FACTS[inviteMail], ...viewed] };
}
