// The types of the federated module `rubrica_wallet/mount` and of <rubrica-wallet>.

export interface Eip1193Provider {
  request(request: { method: string; params?: unknown[] }): Promise<unknown>;
  on?(event: string, listener: (value: unknown) => void): unknown;
  removeListener?(event: string, listener: (value: unknown) => void): unknown;
}

export interface WalletTypedData {
  domain: { name: string; version: string; chainId: number; verifyingContract: string };
  types: { DocumentToSign: { name: string; type: string }[] };
  primaryType: 'DocumentToSign';
  message: { hash: string };
}

export interface WalletSigned {
  /** 65 bytes in hexadecimal, ending in `1b` or `1c`. */
  signature: string;
  /** The address, with its checksum. */
  wallet: string;
  hash: string;
  typedData: WalletTypedData;
}

export type WalletErrorCode =
  | 'invalid_document'
  | 'load_failed'
  | 'rejected'
  | 'wrong_chain'
  | 'wrong_signature'
  | 'provider_failed'
  | 'sign_in_failed'
  | 'save_failed';

export interface WalletFailure {
  code: WalletErrorCode;
  /** What the widget shows. */
  message: string;
}

export interface WalletOptions {
  /** `0x` and the document's SHA-256. Give this, or `file`. */
  hash?: string;
  /** Hashed in the browser, and sent nowhere. */
  file?: Blob | Uint8Array | ArrayBuffer;
  /** Listed before the wallets that the browser announces. */
  provider?: Eip1193Provider;
  /** Your own WalletConnect project's id. It adds the 'Wallet Connect' button and its modal. */
  projectId?: string;
  /** Colours as `#rrggbb`. */
  theme?: { primary?: string; secondary?: string };
  /** Runs at 'Continuar'. A rejection shows its message and keeps the signature for another try. */
  save?: (signed: WalletSigned) => Promise<void>;
}

export interface MountedWallet {
  /** Replaces all options. Another document drops any signature, and keeps the chosen wallet. */
  update(options: WalletOptions): void;
  unmount(): void;
}

export interface WalletEvents {
  'rubrica-signed': WalletSigned;
  'rubrica-cancel': null;
  'rubrica-error': WalletFailure;
}

export interface RubricaWalletElement extends HTMLElement, WalletOptions {}

/** Renders in a shadow root of `element`, and fires the events on `element`. */
export function mount(element: HTMLElement, options: WalletOptions): MountedWallet;

declare global {
  interface HTMLElementTagNameMap {
    'rubrica-wallet': RubricaWalletElement;
  }

  interface GlobalEventHandlersEventMap {
    'rubrica-signed': CustomEvent<WalletSigned>;
    'rubrica-cancel': CustomEvent<null>;
    'rubrica-error': CustomEvent<WalletFailure>;
  }
}
