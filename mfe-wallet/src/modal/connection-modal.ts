import type { WalletFailure } from '../public/mount';
import type { ExternalWallet } from '../wallet';

/** A widget, as the modal knows it. */
export interface ModalUser {
  /** A wallet arrives only once our server has accepted its sign-in. */
  onWallet: (wallet: ExternalWallet) => void;
  /** The wallet is gone, or is on an account that has yet to sign in. */
  onLost: (reason: 'disconnected' | 'account_changed') => void;
  onFailure: (failure: WalletFailure) => void;
}

/** All that the widget knows of the library. A page has one modal, and one connection through it. */
export interface ConnectionModal {
  /** Resolves once it shows, or at once if it hands a newcomer the wallet of another widget. */
  open(user: ModalUser, accent: string): Promise<void>;
  close(): void;
  /** The last user to leave closes it and ends the connection. */
  leave(user: ModalUser): void;
}
