import type { ReactElement } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import { CHANNEL_WORDS, type Channel } from '@rubrica/shared/contracts';
import { Notice } from '@rubrica/shared/ui';

const SETTINGS = { email: 'sendsMail', sms: 'sendsSms', whatsapp: 'sendsWhatsapp' } as const;

export function isChannelSetUp(channel: Channel): boolean {
  return getRegistry().installation[SETTINGS[channel]];
}

/** Says that nothing will be sent on a channel that is not set up. */
export function ChannelNotice({ channel }: { channel: Channel }): ReactElement | null {
  if (isChannelSetUp(channel)) return null;
  return (
    <Notice kind="warning">
      Esta instalación no tiene {CHANNEL_WORDS[channel]} configurado, así que por ese medio no se
      enviará nada: ni invitaciones ni códigos. Podrás copiar cada enlace en la página del
      documento.
    </Notice>
  );
}
