import { SECOND } from '../clock';
import type { TwilioConfig } from '../config/load-config';
import { TextRefused, type Text } from './text';
import { twilioProblem } from './twilio-problems';

const TIME_LIMIT = 15 * SECOND;

/** One letter outside the GSM alphabet more than doubles what an SMS costs. These are not in it. */
function inGsmLetters(text: string): string {
  return text
    .replace(/[«»]/g, '"')
    .replace(/[áíóúÁÍÓÚ]/g, (letter) => letter.normalize('NFD').charAt(0));
}

function contentOf({ templates }: TwilioConfig, text: Text): Record<string, string> {
  if (text.channel === 'sms') return { Body: inGsmLetters(text.body) };
  if (!text.template) return { Body: text.body };
  const { kind, variables } = text.template;
  const sid = templates[kind];
  if (sid === undefined) return { Body: text.body };
  const numbered = Object.fromEntries(variables.map((value, at) => [at + 1, value]));
  return { ContentSid: sid, ContentVariables: JSON.stringify(numbered) };
}

/** Creates a Message resource. The official client is many megabytes, for this one call. */
export async function sendByTwilio(twilio: TwilioConfig, from: string, text: Text): Promise<void> {
  const { apiUrl, accountSid, authToken } = twilio;
  const prefix = text.channel === 'whatsapp' ? 'whatsapp:' : '';
  const response = await fetch(`${apiUrl}/2010-04-01/Accounts/${accountSid}/Messages.json`, {
    method: 'POST',
    headers: {
      authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}`,
    },
    body: new URLSearchParams({
      To: prefix + text.to,
      ...(from.startsWith('MG') ? { MessagingServiceSid: from } : { From: prefix + from }),
      ...contentOf(twilio, text),
      ...(text.statusUrl && { StatusCallback: text.statusUrl }),
    }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIME_LIMIT),
  });

  // Twilio's answer quotes the message, so only its error code is ever used.
  const answer = (await response.json().catch(() => null)) as { code?: unknown } | null;
  if (response.ok) return;
  const code = Number(answer?.code);
  if (response.status === 400) throw new TextRefused(twilioProblem(code));
  throw new Error(`Twilio answered HTTP ${response.status}, with code ${code}`);
}
