import { fieldOf } from '../errors';
import type { Eip1193Provider } from '../public/mount';
import type { Connector } from '../wallet';

export function isProvider(value: unknown): value is Eip1193Provider {
  return typeof fieldOf(value, 'request') === 'function';
}

/** Any script may announce anything. An icon that is not a `data:` URL would call its host. */
export function connectorOf(announcement: unknown): Connector | null {
  const provider = fieldOf(announcement, 'provider');
  const info = fieldOf(announcement, 'info');
  const [name, icon] = [fieldOf(info, 'name'), fieldOf(info, 'icon')];
  if (!isProvider(provider) || typeof name !== 'string' || !name.trim()) return null;
  const isInline = typeof icon === 'string' && /^\s*data:image\//.test(icon);
  return { provider, name: name.trim().slice(0, 40), icon: isInline ? icon : undefined };
}

/** EIP-6963. Calls back with the whole list each time it changes, until it is stopped. */
export function discoverWallets(onChange: (connectors: Connector[]) => void): () => void {
  const found = new Map<unknown, Connector>();

  function onAnnounce(event: Event): void {
    const detail = fieldOf(event, 'detail');
    const connector = connectorOf(detail);
    if (!connector) return;
    found.set(fieldOf(fieldOf(detail, 'info'), 'uuid') ?? connector.provider, connector);
    onChange([...found.values()]);
  }

  addEventListener('eip6963:announceProvider', onAnnounce);
  dispatchEvent(new Event('eip6963:requestProvider'));

  // The browsers inside some phone wallets announce nothing.
  const injected = found.size === 0 && fieldOf(window, 'ethereum');
  if (isProvider(injected)) onChange([{ name: 'wallet del navegador', provider: injected }]);

  return () => removeEventListener('eip6963:announceProvider', onAnnounce);
}
