import type { Registry } from '../contracts';
import { clientError } from './api-error';

const TIME_LIMIT_MS = 10_000;

let loading: Promise<Registry> | null = null;
let loaded: Registry | null = null;
let failures = 0;

/** Like `fetch`, but a server that never finishes its answer is a failure too. */
export function fetchWithin(url: string, limitMs: number, init?: RequestInit): Promise<Response> {
  // Safari 15 has no AbortSignal.timeout.
  const controller = new AbortController();
  setTimeout(() => controller.abort(), limitMs);
  return fetch(url, { ...init, signal: controller.signal });
}

async function fetchRegistry(): Promise<Registry> {
  // The page's preload may still hang, and the browser would queue the same URL behind it.
  const url = failures === 0 ? '/registry.json' : `/registry.json?retry=${failures}`;
  const response = await fetchWithin(url, TIME_LIMIT_MS).catch(() => {
    throw clientError('network');
  });
  const body = (await response.json().catch(() => null)) as Registry | null;
  if (!response.ok || !body?.apis) throw clientError('invalid_response', response.status);
  loaded = body;
  return body;
}

/** Reads `/registry.json` once for the life of the page. A failure is not remembered. */
export function loadRegistry(): Promise<Registry> {
  loading ??= fetchRegistry().catch((error: unknown) => {
    loading = null;
    failures += 1;
    throw error;
  });
  return loading;
}

/** The shell loads the registry before it mounts a remote, so a remote's views may call this. */
export function getRegistry(): Registry {
  if (!loaded) throw new Error('The registry is not loaded yet: await loadRegistry() first.');
  return loaded;
}
