import type { WalletTypedData } from '@rubrica/shared/contracts';

// What this page uses of `rubrica_wallet/mount`. A remote may not import another.

export interface WalletSigned {
  signature: string;
  wallet: string;
  hash: string;
  typedData: WalletTypedData;
}

export interface WalletOptions {
  /** `0x` and a SHA-256. Without one, nothing can be signed. */
  hash?: string;
  /** The installation's WalletConnect project. Without one, nothing outside is called. */
  projectId?: string;
  theme?: { primary?: string; secondary?: string };
  /** A rejection shows its message, and keeps the signature for another try. */
  save?: (signed: WalletSigned) => Promise<void>;
}

export interface MountedWallet {
  /** Another hash drops any signature and dialog, and keeps the chosen wallet. */
  update: (options: WalletOptions) => void;
  unmount: () => void;
}

export type MountWallet = (element: HTMLElement, options: WalletOptions) => MountedWallet;
