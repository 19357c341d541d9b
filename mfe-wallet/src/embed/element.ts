import { LOAD_FAILED } from '../errors';
import type { MountedWallet, WalletOptions } from '../public/mount';
import { emitterOf } from './emit';
import { loadMount } from './load-mount';

const PROPERTIES = ['hash', 'file', 'provider', 'projectId', 'theme', 'save'] as const;

class RubricaWallet extends HTMLElement {
  static observedAttributes = ['hash', 'project-id', 'primary', 'secondary'];

  private options: WalletOptions = {};
  private mounted?: MountedWallet;

  constructor() {
    super();
    for (const name of PROPERTIES) {
      // A page may have set the property before this script ran.
      const early: unknown = Reflect.get(this, name);
      if (early !== undefined) this.change({ [name]: early });
      Object.defineProperty(this, name, {
        configurable: true,
        get: () => this.options[name],
        set: (value: unknown) => this.change({ [name]: value }),
      });
    }
  }

  attributeChangedCallback(name: string, _old: string | null, given: string | null): void {
    const value = given ?? undefined;
    if (name === 'hash') this.change({ hash: value });
    else if (name === 'project-id') this.change({ projectId: value });
    else this.change({ theme: { ...this.options.theme, [name]: value } });
  }

  connectedCallback(): void {
    void this.start();
  }

  disconnectedCallback(): void {
    this.mounted?.unmount();
    this.mounted = undefined;
  }

  private change(options: WalletOptions): void {
    this.options = { ...this.options, ...options };
    this.mounted?.update(this.options);
  }

  private async start(): Promise<void> {
    try {
      const mount = await loadMount();
      if (this.isConnected) this.mounted ??= mount(this, this.options);
    } catch (error) {
      console.error('<rubrica-wallet>', error);
      this.showFailure();
      emitterOf(this)('rubrica-error', { code: 'load_failed', message: LOAD_FAILED });
    }
  }

  private showFailure(): void {
    const message = Object.assign(document.createElement('p'), { textContent: LOAD_FAILED });
    message.setAttribute('role', 'alert');
    const retry = Object.assign(document.createElement('button'), { textContent: 'Reintentar' });
    Object.assign(retry.style, { minHeight: '44px', padding: '0 16px', font: 'inherit' });
    retry.onclick = () => void this.start();
    (this.shadowRoot ?? this.attachShadow({ mode: 'open' })).replaceChildren(message, retry);
  }
}

if (!customElements.get('rubrica-wallet')) customElements.define('rubrica-wallet', RubricaWallet);
