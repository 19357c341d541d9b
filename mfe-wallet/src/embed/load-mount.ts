import { loadScript } from '../load-script';
import type { mount } from '../public/mount';

interface Container {
  init(shareScope: object): unknown;
  get(name: './mount'): Promise<() => { mount: typeof mount }>;
}

// Known only while wallet.js first runs.
const SCRIPT_URL = (document.currentScript as HTMLScriptElement | null)?.src;
const page = self as { rubrica_wallet?: Container };
let loading: Promise<typeof mount> | undefined;

async function load(): Promise<typeof mount> {
  if (!page.rubrica_wallet) {
    if (!SCRIPT_URL) throw new Error('Include wallet.js as a classic script, not as a module.');
    await loadScript(new URL('wallet/remote-entry.js', SCRIPT_URL).href);
  }
  const container = page.rubrica_wallet;
  if (!container) throw new Error('remote-entry.js did not define rubrica_wallet.');
  await container.init({});
  return (await container.get('./mount'))().mount;
}

/** Downloads the container once for all the page's elements, and again only after a failure. */
export function loadMount(): Promise<typeof mount> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
