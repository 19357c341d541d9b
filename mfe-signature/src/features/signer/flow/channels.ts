import { getRegistry } from '@rubrica/shared/api';
import type { Channel, InviteView } from '@rubrica/shared/contracts';

export type Contact = Pick<InviteView['signer'], 'address' | 'channel'>;

interface ChannelWords {
  /** Each is followed by the address. */
  sentTo: string;
  lookIn: string;
  notSent: string;
}

export const CHANNEL_TEXTS: Record<Channel, ChannelWords> = {
  email: {
    sentTo: 'para',
    lookIn: 'Búscalo en el correo de',
    notSent: 'No se envió ningún correo, porque esta instalación no tiene uno configurado.',
  },
  sms: {
    sentTo: 'por SMS al',
    lookIn: 'Búscalo en los SMS del',
    notSent: 'No se envió ningún SMS, porque esta instalación no tiene configurado su envío.',
  },
  whatsapp: {
    sentTo: 'por WhatsApp al',
    lookIn: 'Búscalo en el WhatsApp del',
    notSent:
      'No se envió ningún mensaje de WhatsApp, porque esta instalación no tiene configurado su envío.',
  },
};

export function reallySends(channel: Channel): boolean {
  const { sendsMail, sendsSms, sendsWhatsapp } = getRegistry().installation;
  return { email: sendsMail, sms: sendsSms, whatsapp: sendsWhatsapp }[channel];
}
