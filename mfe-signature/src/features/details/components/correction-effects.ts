import {
  CHANNEL_WORDS,
  normalizeEmail,
  normalizePhone,
  type DocumentDetails,
  type SignerDetails,
} from '@rubrica/shared/contracts';
import { channelOf, isChannelSetUp, type TypedPerson } from '@rubrica/shared/sending';

export interface CorrectionEffects {
  /** The address that gets their codes changes. */
  endsLink: boolean;
  /** How they will be invited again, when they will. */
  invitation: string | undefined;
}

/** What the server will do with a correction, to say it before it is saved. */
export function effectsOf(
  document: Pick<DocumentDetails, 'sendEmailToUser'>,
  signer: SignerDetails,
  typed: TypedPerson,
): CorrectionEffects {
  const channel = channelOf(typed);
  const before = signer.channel === 'email' ? signer.email : signer.phone;
  const after = channel === 'email' ? normalizeEmail(typed.email) : normalizePhone(typed.phone);
  const endsLink = after !== before;
  if (!endsLink && channel === signer.channel) return { endsLink, invitation: undefined };

  if (!document.sendEmailToUser || !isChannelSetUp(channel)) {
    return { endsLink, invitation: 'No se le enviará nada: copia su enlace y compártelo.' };
  }
  const when = signer.status === 'waiting' ? ' cuando sea su turno' : '';
  return {
    endsLink,
    invitation: `Le enviaremos su invitación por ${CHANNEL_WORDS[channel]}${when}.`,
  };
}
