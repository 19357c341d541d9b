import { CHANNEL_WORDS, type BulkPlan, type Channel } from '@rubrica/shared/contracts';
import { isChannelSetUp } from '@rubrica/shared/sending';
import { Notice } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { mapsPart } from '../mapping';

/** One for each channel that the mapping may need and the installation lacks. */
export function ChannelWarnings({ plan }: { plan: BulkPlan }): ReactElement {
  const { mapping, options } = plan;
  const channels: Channel[] = [];
  if (mapsPart(mapping, 'email')) channels.push('email');
  if (mapsPart(mapping, 'phone')) channels.push(options.phoneChannel ?? 'sms');

  return (
    <>
      {channels
        .filter((channel) => !isChannelSetUp(channel))
        .map((channel) => (
          <Notice
            key={channel}
            kind="warning"
            title={`Esta instalación no tiene ${CHANNEL_WORDS[channel]} configurado`}
          >
            A quien {channel === 'email' ? 'tenga correo' : 'solo tenga teléfono'} no le llegará
            nada: ni la invitación ni el código para firmar.
          </Notice>
        ))}
    </>
  );
}
