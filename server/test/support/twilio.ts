import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { until } from './scratch';

const SID = `AC${'a'.repeat(32)}`;
const TOKEN = 'b'.repeat(32);

/** What Twilio's reference for the Message resource says that a request must have. */
function errorCodeOf(message) {
  if (!/^(whatsapp:)?\+\d+$/.test(message.To ?? '')) return 21211;
  if (!message.From && !message.MessagingServiceSid) return 21603;
  if (message.From && message.From.startsWith('whatsapp:') !== message.To.startsWith('whatsapp:'))
    return 21910;
  if (!message.Body && !message.ContentSid) return 21602;
  return message.Body?.length > 1600 ? 21617 : undefined;
}

/** Stands in for Twilio on loopback. `refuse` can answer a message with `[status, code]` instead. */
export async function startTwilio() {
  const twilio = { messages: [], refuse: () => undefined };
  const server = createServer(async (request, response) => {
    const message = Object.fromEntries(new URLSearchParams(await text(request)));
    const answer = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const fail = (status, code) => answer(status, { code, status, message: `No: ${message.Body}` });

    if (request.headers.authorization !== `Basic ${btoa(`${SID}:${TOKEN}`)}`)
      return fail(401, 20003);
    if (request.url !== `/2010-04-01/Accounts/${SID}/Messages.json`) return fail(404, 20404);
    const code = errorCodeOf(message);
    const refusal = code ? [400, code] : twilio.refuse(message);
    if (refusal) return fail(...refusal);
    twilio.messages.push(message);
    answer(201, { sid: `SM${'c'.repeat(32)}`, status: 'queued', body: message.Body });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const taken = new Set();
  return Object.assign(twilio, {
    env: {
      TWILIO_API_URL: `http://127.0.0.1:${server.address().port}`,
      TWILIO_ACCOUNT_SID: SID,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_SMS_FROM: '+15005550006',
      TWILIO_WHATSAPP_FROM: '+15005550006',
    },
    /** The next message that no test has taken yet. `to` has WhatsApp's prefix, if any. */
    async take(to, words = /./) {
      const isIt = (message) =>
        message.To === to && words.test(message.Body ?? message.ContentSid) && !taken.has(message);
      const message = await until(() => twilio.messages.find(isIt), `a text to ${to}`);
      taken.add(message);
      return message;
    },
    /** As Twilio does once the carrier has answered. */
    report: (message, fields) =>
      fetch(message.StatusCallback, { method: 'POST', body: new URLSearchParams(fields) }),
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  });
}
