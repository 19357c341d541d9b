import { Mail, Smartphone, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { emailSchema, phoneSchema, type WidgetCompany } from '@rubrica/shared/contracts';
import { WidgetProblem } from '../../api/problems';
import type { Channel } from '../../api/widget-api';

interface ChannelWords {
  icon: LucideIcon;
  title: string;
  lead: string;
  label: string;
  input: ComponentProps<'input'>;
  /** It is followed by the address. */
  sentTo: string;
  change: string;
  notSent: string;
}

export const CHANNELS: Record<Channel, ChannelWords> = {
  email: {
    icon: Mail,
    title: 'Confirma tu correo',
    lead: 'Te enviaremos un código de 6 dígitos.',
    label: 'Correo electrónico',
    input: { type: 'email', autoComplete: 'email' },
    sentTo: 'Búscalo, también entre los no deseados, en el correo de',
    change: 'Usar otro correo',
    notSent: 'No se envió ningún correo, porque esta instalación no tiene uno configurado.',
  },
  phone: {
    icon: Smartphone,
    title: 'Confirma tu celular',
    lead: 'Te enviaremos un código de 6 dígitos por SMS.',
    label: 'Teléfono celular',
    input: { type: 'tel', autoComplete: 'tel', placeholder: '10 dígitos' },
    sentTo: 'Búscalo en los SMS del',
    change: 'Usar otro número',
    notSent: 'No se envió ningún SMS, porque esta instalación no tiene configurado su envío.',
  },
};

export function reallySends({ sendsMail, sendsSms }: WidgetCompany, channel: Channel): boolean {
  return channel === 'email' ? sendsMail : sendsSms;
}

export function parseAddress(channel: Channel, typed: string): string {
  const parsed = (channel === 'email' ? emailSchema : phoneSchema).safeParse(typed);
  if (!parsed.success) throw new WidgetProblem(parsed.error.issues[0]?.message);
  return parsed.data;
}
