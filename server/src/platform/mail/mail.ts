import type { Branding } from '@rubrica/shared/contracts';

/** What a message says. Every string is plain text: the renderer escapes it. */
export interface Mail {
  to: string;
  subject: string;
  /** The company that it is sent for. Without one it is Rúbrica's own. */
  brand?: Branding;
  replyTo?: string;
  title: string;
  paragraphs: string[];
  link?: { label: string; url: string };
  code?: string;
  footnotes?: string[];
  attachment?: { filename: string; content: Buffer };
}

/** `saved`: there is no SMTP server, so it went to a folder and nothing was sent. */
export type Delivery = 'sent' | 'saved';

export interface Mailer {
  send(mail: Mail): Promise<Delivery>;
  close(): void;
}

/** With the queue's back-off, about a day of tries. */
export const MAIL_RETRIES = 300;

/** The mail server refused this address or this message for good, so trying again is no use. */
export function isRejected(error: unknown): boolean {
  const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
  return (code === 'EENVELOPE' || code === 'EMESSAGE') && responseCode >= 500;
}
