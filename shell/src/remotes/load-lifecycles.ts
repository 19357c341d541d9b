import {
  loadRemote,
  registerPlugins,
  registerRemotes,
  type ModuleFederationRuntimePlugin,
} from '@module-federation/enhanced/runtime';
import { fetchWithin } from '@rubrica/shared/api';
import type { RegistryRemote } from '@rubrica/shared/contracts';
import type { RemoteLifecycles } from '@rubrica/shared/federation';

const TIME_LIMIT_MS = 10_000;

const attempts = new Map<string, number>();
const loads = new Map<string, Promise<RemoteLifecycles>>();

/** The browser would join a repeated request to one that still hangs, so each gets its own URL. */
function freshUrl(url: string): string {
  const failures = attempts.get(url) ?? 0;
  attempts.set(url, failures + 1);
  return failures === 0 ? url : `${url}?retry=${failures}`;
}

const recovery: ModuleFederationRuntimePlugin = {
  name: 'recovery',
  // Left alone, the runtime waits for ever, and remembers an error's JSON as a bad manifest.
  async fetch(url) {
    const response = await fetchWithin(freshUrl(url), TIME_LIMIT_MS);
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    return response;
  },
  createScript({ url }) {
    const script = document.createElement('script');
    script.src = freshUrl(url);
    return { script, timeout: TIME_LIMIT_MS };
  },
};

async function download({ name, entry }: RegistryRemote): Promise<RemoteLifecycles> {
  registerPlugins([recovery]);
  registerRemotes([{ name, entry: new URL(entry, window.location.href).href }]);
  const module = await loadRemote<{ default?: RemoteLifecycles }>(`${name}/app`);
  if (!module?.default) throw new Error(`${name} does not export its lifecycles from ./app.`);
  return module.default;
}

/** Downloads a remote once. A failure is forgotten, so the next call tries again. */
export function loadLifecycles(remote: RegistryRemote): Promise<RemoteLifecycles> {
  const load =
    loads.get(remote.name) ??
    download(remote).catch((error: unknown) => {
      loads.delete(remote.name);
      throw error;
    });
  loads.set(remote.name, load);
  return load;
}
