import type { Delivery } from '../mail/mail';

/** A message to a phone. */
export interface Text {
  channel: 'sms' | 'whatsapp';
  /** In E.164. */
  to: string;
  body: string;
  /** WhatsApp starts a conversation only with approved content: its kind, and what fills it. */
  template?: { kind: 'invite' | 'reminder' | 'code' | 'completed'; variables: string[] };
  /** Where the provider reports, later, whether it arrived. */
  statusUrl?: string;
}

export interface Texter {
  /** Throws `TextRefused` when trying again is no use. */
  send(text: Text): Promise<Delivery>;
}

/** Its message is in Spanish, for the company, and quotes nothing of the text. */
export class TextRefused extends Error {
  override readonly name = 'TextRefused';
}
