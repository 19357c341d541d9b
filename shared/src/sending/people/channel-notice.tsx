import type { ReactElement } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import { CHANNEL_WORDS, type Channel, type Step } from '@rubrica/shared/contracts';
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

/** Says which of a verification's steps nobody could finish, since its code would not be sent. */
export function CodeStepsNotice({ steps }: { steps: Step[] }): ReactElement | null {
  const needed = [steps.includes('email') && 'email', steps.includes('phone') && 'sms'] as const;
  const missing = needed.flatMap((channel) =>
    channel && !isChannelSetUp(channel) ? CHANNEL_WORDS[channel] : [],
  );
  if (missing.length === 0) return null;
  return (
    <Notice kind="warning" maxW="2xl">
      Esta instalación no tiene {missing.join(' ni ')} configurado, así que la persona no recibirá
      el código que se le pide.
    </Notice>
  );
}
