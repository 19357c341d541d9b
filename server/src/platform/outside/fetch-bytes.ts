import { unescape } from 'node:querystring';

export type OutsideFault = 'unreachable' | 'slow' | 'denied' | 'failed' | 'too_large';

/** Its message names the host alone, because the URL may hold a password. */
export class OutsideError extends Error {
  override readonly name = 'OutsideError';

  constructor(
    readonly fault: OutsideFault,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

interface OutsideRequest {
  /** A user and password in it are sent by HTTP Basic. */
  url: string;
  /** Without one it is a GET, which may follow redirects. */
  post?: { type: string; body: Uint8Array };
  /** For the whole exchange, in milliseconds. */
  timeLimit: number;
  maxBytes: number;
}

function open({ url, post }: OutsideRequest, signal: AbortSignal): Promise<Response> {
  const target = new URL(url);
  const headers = new Headers(post && { 'content-type': post.type });
  if (target.username || target.password) {
    const credentials = `${unescape(target.username)}:${unescape(target.password)}`;
    headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
    target.username = target.password = '';
  }
  if (!post) return fetch(target, { headers, signal });
  const body = Uint8Array.from(post.body);
  return fetch(target, { method: 'POST', headers, body, signal, redirect: 'manual' });
}

async function exchange(request: OutsideRequest, signal: AbortSignal): Promise<Buffer> {
  const { host } = new URL(request.url);
  const { ok, status, body } = await open(request, signal);
  if (!ok) {
    await body?.cancel();
    const fault = status === 401 || status === 403 ? 'denied' : 'failed';
    throw new OutsideError(fault, `${host} answered HTTP ${status}`);
  }

  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    length += chunk.length;
    if (length > request.maxBytes) throw new OutsideError('too_large', `${host} answered too much`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** One bounded exchange with a service that the operator named. Throws only `OutsideError`. */
export async function fetchBytes(request: OutsideRequest): Promise<Buffer> {
  const { host } = new URL(request.url);
  const signal = AbortSignal.timeout(request.timeLimit);
  try {
    return await exchange(request, signal);
  } catch (cause) {
    if (cause instanceof OutsideError) throw cause;
    if (signal.aborted) throw new OutsideError('slow', `${host} did not answer in time`);
    throw new OutsideError('unreachable', `${host} could not be reached`, { cause });
  }
}
