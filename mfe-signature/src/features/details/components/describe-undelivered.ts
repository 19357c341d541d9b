import {
  CHANNEL_WORDS,
  type DocumentDetails,
  type NoticeKind,
  type SignerDetails,
  type Undelivered,
} from '@rubrica/shared/contracts';
import { countOf } from '../../../lib/count-of';

const KIND_WORDS: Record<NoticeKind, string> = {
  invite: 'La invitación',
  reminder: 'Un recordatorio',
  code: 'El código de acceso',
  signing_code: 'El código de firma',
  completed: 'El aviso de documento completado',
  declined: 'El aviso de rechazo',
  cancelled: 'El aviso de cancelación',
  resume: 'El aviso sobre su verificación de identidad',
  expired: 'El aviso de vencimiento',
};

export interface UndeliveredDescription {
  title: string;
  cause: string;
  nextStep: string;
  /** Set while their address can still be corrected. */
  correctable?: SignerDetails;
  canResend: boolean;
}

function stepOnceClosed({ kind, signerId }: Undelivered): string {
  if (kind === 'completed' && signerId) return 'Descarga el PDF firmado y hazle llegar su copia.';
  return signerId
    ? 'El documento ya no está en firma. Si debe enterarse, avísale por otro medio.'
    : 'Era el aviso para tu empresa, y no afecta al documento.';
}

export function describeUndelivered(
  notice: Undelivered,
  { status, signers }: Pick<DocumentDetails, 'status' | 'signers'>,
): UndeliveredDescription {
  const { kind, channel, to, state, problem, attempts } = notice;
  const signer = signers.find(({ id }) => id === notice.signerId);
  const isRetrying = state === 'retrying';
  const whom = signer?.name ? `${signer.name} (${to})` : to;
  const outcome = isRetrying ? 'aún no llega' : 'no llegó';
  const title = `${KIND_WORDS[kind]} por ${CHANNEL_WORDS[channel]} ${outcome} a ${whom}`;
  const tries = isRetrying
    ? ` Llevamos ${countOf(attempts, 'intento')} y seguimos intentando.`
    : '';
  const cause = `${problem}.${tries}`;

  if (!signer || status !== 'open' || signer.status === 'signed') {
    return { title, cause, nextStep: stepOnceClosed(notice), canResend: false };
  }
  const isCode = kind === 'code' || kind === 'signing_code';
  const correct = `Si ${channel === 'email' ? 'el correo' : 'el número'} está mal, corrígelo.`;
  const retry = isCode ? 'pídele que solicite otro código' : 'reenvía la invitación';
  return {
    title,
    cause,
    nextStep: isRetrying ? correct : `${correct} Si está bien, ${retry}.`,
    correctable: signer,
    canResend: !isRetrying && !isCode && signer.status === 'pending',
  };
}
