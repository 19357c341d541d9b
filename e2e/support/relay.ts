import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Exchange {
  path: string;
  type?: string;
  encoding?: string;
  /** Of the body, as it crossed the wire. */
  bytes: number;
  isDone: boolean;
}

/** A second address for a server, which records all that passes, whoever in the browser asked. */
export async function startRelay(target: string) {
  const exchanges: Exchange[] = [];
  const server = http.createServer((request, response) => {
    const { url: path = '/', method, headers } = request;
    const exchange: Exchange = { path, bytes: 0, isDone: false };
    exchanges.push(exchange);
    response.on('close', () => (exchange.isDone = true));

    const onward = http.request(target, { path, method, headers, agent: false }, (answer) => {
      exchange.type = answer.headers['content-type'];
      exchange.encoding = answer.headers['content-encoding'];
      answer.on('data', (chunk) => (exchange.bytes += chunk.length));
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    request.pipe(onward).on('error', () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    exchanges,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
