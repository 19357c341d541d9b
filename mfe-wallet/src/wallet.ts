import type { Eip1193Provider } from './public/mount';

export interface Account {
  address: string;
  privateKey: string;
}

export interface LocalWallet extends Account {
  kind: 'created' | 'imported';
}

export interface Connector {
  name: string;
  /** A `data:` URL. */
  icon?: string;
  provider: Eip1193Provider;
}

export interface ExternalWallet extends Connector {
  kind: 'external';
  address: string;
  isFromModal?: boolean;
}

export type Wallet = LocalWallet | ExternalWallet;
