import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { until } from './scratch';

/** The check of Standard Webhooks, written from its specification and not with the library that signs. */
export function isSignedWith(secret, { headers, body }) {
  const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  const expected = `v1,${createHmac('sha256', key).update(signed).digest('base64')}`;
  return headers['webhook-signature'].split(' ').includes(expected);
}

/** A company's webhook receiver on loopback. `answer` gives the status and headers of each request. */
export async function startReceiver() {
  const receiver = { requests: [], answer: () => [204] };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { headers, url } = request;
    const received = { headers, url, body, id: headers['webhook-id'], ...JSON.parse(body || '{}') };
    const [status, answerHeaders] = receiver.answer(received);
    receiver.requests.push({ ...received, status });
    response.writeHead(status, answerHeaders).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  const accepted = (type, id) =>
    receiver.requests.filter((it) => it.status < 300 && it.type === type && it.data.id === id);
  return Object.assign(receiver, {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    accepted,
    take: (type, id) => until(() => accepted(type, id)[0], `the webhook ${type}`),
    reopen: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  });
}
