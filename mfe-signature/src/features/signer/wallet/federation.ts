import {
  createInstance,
  type ModuleFederationRuntimePlugin,
} from '@module-federation/enhanced/runtime';
import { fetchWithin } from '@rubrica/shared/api';
import type { MountWallet } from './seam';

const CONTAINER = 'rubrica_wallet';
const MANIFEST = '/embed/wallet/mf-manifest.json';
const REQUEST_LIMIT_MS = 20_000;

let tries = 0;

/** The browser would join a repeated request to one that still hangs. */
const freshUrl = (url: string): string => (tries > 1 ? `${url}?retry=${tries - 1}` : url);

const recovery: ModuleFederationRuntimePlugin = {
  name: 'recovery',
  // Left alone, the runtime waits for ever, and remembers an error's JSON as a bad manifest.
  async fetch(url) {
    const response = await fetchWithin(freshUrl(url), REQUEST_LIMIT_MS);
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    return response;
  },
  createScript({ url }) {
    const script = document.createElement('script');
    script.src = freshUrl(url);
    return { script, timeout: REQUEST_LIMIT_MS };
  },
};

const runtime = createInstance({ name: 'rubrica_signer', remotes: [], plugins: [recovery] });

/** Each call starts from the manifest, since a failure may be a release that was replaced. */
export async function downloadMount(): Promise<MountWallet> {
  tries += 1;
  const entry = new URL(MANIFEST, window.location.href).href;
  runtime.registerRemotes([{ name: CONTAINER, entry }], { force: tries > 1 });
  const module = await runtime.loadRemote<{ mount?: MountWallet }>(`${CONTAINER}/mount`);
  if (!module?.mount) throw new Error(`${CONTAINER} does not export mount from ./mount.`);
  return module.mount;
}
