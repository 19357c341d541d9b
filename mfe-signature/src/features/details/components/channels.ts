import type { Channel, SignerDetails } from '@rubrica/shared/contracts';

/** One message on each channel. */
export const MESSAGE_WORDS: Record<Channel, string> = {
  email: 'correo',
  sms: 'SMS',
  whatsapp: 'mensaje de WhatsApp',
};

const OR = new Intl.ListFormat('es-MX', { type: 'disjunction' });

export function channelsOf(signers: Pick<SignerDetails, 'channel'>[]): Channel[] {
  return [...new Set(signers.map(({ channel }) => channel))];
}

export function nothingSentOn(channels: Channel[]): string {
  return `No se envió ningún ${OR.format(channels.map((channel) => MESSAGE_WORDS[channel]))}`;
}
