import {
  CHANNEL_WORDS,
  type DocumentDetails,
  type MailState,
  type SignerDetails,
} from '@rubrica/shared/contracts';
import { isChannelSetUp } from '@rubrica/shared/sending';
import { formatDateTime, type Tone } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';

export interface SignerState {
  label: string;
  tone: Tone;
  facts: string[];
}

function describeInvite({ inviteMail, channel }: SignerDetails): string {
  const by = `por ${CHANNEL_WORDS[channel]}`;
  const facts: Record<MailState, string> = {
    none: `No se le ha enviado invitación; sus códigos van ${by}`,
    queued: `Invitación ${by} en cola`,
    sent: `Invitación enviada ${by}`,
    saved: `Invitación ${by} no enviada: comparte su enlace`,
    retrying: `La invitación ${by} no ha salido; seguimos intentando`,
    failed: `La invitación ${by} no llegó`,
  };
  return facts[inviteMail];
}

function dated(what: string, time: string | null): string[] {
  return time ? [`${what} el ${formatDateTime(time)}`] : [];
}

/** On a channel that is not set up, reminders fall due and are counted, but do not leave. */
function describeReminders({ reminders, inviteMail }: SignerDetails): string[] {
  if (reminders === 0) return [];
  return [countOf(reminders, 'recordatorio') + (inviteMail === 'saved' ? ' sin enviar' : '')];
}

function describeWait({ channel }: SignerDetails, { sendEmailToUser }: DocumentDetails): string {
  const by = `por ${CHANNEL_WORDS[channel]}`;
  if (!isChannelSetUp(channel)) return `Esta instalación no envía nada ${by}`;
  return sendEmailToUser
    ? `Se le contactará ${by}`
    : 'No se le enviará invitación: comparte su enlace';
}

export function signerState(signer: SignerDetails, document: DocumentDetails): SignerState {
  const { status, signedAt, viewedAt, declineReason, channel } = signer;
  if (status === 'signed') {
    return {
      label: 'Firmado',
      tone: 'success',
      facts: [...dated('Firmó', signedAt), `Sus códigos fueron por ${CHANNEL_WORDS[channel]}`],
    };
  }
  if (status === 'declined') {
    const facts = declineReason ? [`Motivo: ${declineReason}`] : [];
    return { label: 'Rechazó', tone: 'error', facts };
  }

  const history = [...describeReminders(signer), ...dated('Lo abrió', viewedAt)];
  if (document.status !== 'open') return { label: 'No firmó', tone: 'neutral', facts: history };
  if (status === 'unassigned') return { label: 'Sin asignar', tone: 'neutral', facts: [] };
  if (status === 'waiting') {
    const facts = [describeWait(signer, document), ...history];
    return { label: 'Espera su turno', tone: 'neutral', facts };
  }
  return { label: 'Pendiente', tone: 'warning', facts: [describeInvite(signer), ...history] };
}
