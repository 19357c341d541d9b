import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { ERRORS, type ErrorCode, type Registry } from '../src/contracts';
import { registryWith } from './fixtures';

interface Call {
  /** Such as `POST /identity/user/login`. */
  route: string;
  headers: IncomingHttpHeaders;
  body: string;
}

type Reply = { status: number; body: string; headers?: Record<string, string> };
type Handler = Reply | ((call: Call) => Reply | Promise<Reply>);

export function ok(payload: unknown): Reply {
  return { status: 200, body: JSON.stringify({ status: true, payload }) };
}

export function refusal(code: ErrorCode, headers?: Record<string, string>): Reply {
  const [status, payload] = ERRORS[code];
  return { status, headers, body: JSON.stringify({ status: false, payload, code }) };
}

/**
 * A real HTTP server for one test file, so that axios and the browser's request code run as they
 * do in production. Tests may change `registry`, which is the very object that the code reads.
 */
export function serveStubApi(changes: Partial<Registry> = {}) {
  const registry = registryWith(changes);
  const handlers = new Map<string, Handler>();
  const calls: Call[] = [];

  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', 'http://localhost');
    response.setHeader('access-control-allow-credentials', 'true');
    response.setHeader('access-control-allow-headers', 'authorization, content-type');
    response.setHeader('access-control-allow-methods', 'GET, POST, PUT');
    response.setHeader('access-control-expose-headers', 'retry-after, x-document-sha256');
    if (request.method === 'OPTIONS') return response.end();

    const route = `${request.method} ${request.url?.split('?')[0]}`;
    const call = { route, headers: request.headers, body: await text(request) };
    calls.push(call);
    const handler = handlers.get(route) ?? refusal('not_found');
    const reply = typeof handler === 'function' ? await handler(call) : handler;
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(reply.body);
  });

  beforeAll(async () => {
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    for (const api of ['identity', 'contracts', 'credits', 'chatbot'] as const) {
      registry.apis[api] = `${origin}/${api}`;
    }
    // jsdom has no fetch, and only the registry uses it.
    Object.assign(globalThis, { fetch: async () => ({ ok: true, json: async () => registry }) });
  });
  beforeEach(() => {
    handlers.clear();
    calls.length = 0;
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });

  return {
    registry,
    calls,
    routesCalled: () => calls.map(({ route }) => route),
    on: (route: string, handler: Handler) => void handlers.set(route, handler),
  };
}
