import { failureOf } from '../errors';
import type { ExternalWallet } from '../wallet';
import type { ConnectionModal, ModalUser } from './connection-modal';
import { createLibrary } from './create-library';
import { forgetStored } from './forget-stored';
import { show, takeFocus } from './show';
import { createSignIn } from './sign-in';
import { isEmailWallet, walletOf } from './wallet-of';

/** The library opens this view itself, but leaves it out of the type of `open`. */
const SIGN_IN = { view: 'ConnectingSiwe' as 'Connect' };

/** Starts the library, and keeps its one connection in step with the page's widgets. */
export async function startModal(projectId: string): Promise<ConnectionModal> {
  await forgetStored();

  const users = new Set<ModalUser>();
  let wallet: ExternalWallet | null = null;
  let wasOpen = false;
  let returnFocus: (() => void) | undefined;
  /** The e-mail wallet's session lives in its frame, where it cannot be cleared beforehand. */
  let hasTypedCode = false;
  /** After an e-mail's code, the library closes the modal over its own sign-in view. */
  let mayCloseEarly = false;

  const signIn = createSignIn({ connectedAddress, onChange: onConnection, onError });
  const library = createLibrary(projectId, signIn.config);

  function connectedAddress(): string | undefined {
    return library.getIsConnected() ? library.getAddress() : undefined;
  }

  function onError(error: unknown): void {
    users.forEach((user) => user.onFailure(failureOf(error)));
  }

  /** The library takes a browser wallet's refusal for a success, and would go on to Sign In. */
  function onBrowserWalletAnswer(): void {
    const refusal = library.getError();
    if (!refusal) return;
    void library.close();
    onError(refusal);
  }

  async function disconnect(): Promise<void> {
    library.resetWcConnection();
    if (!library.getIsConnected()) return;
    // The library forgets the wallet at once. Telling the wallet so may fail, and changes nothing.
    await library.adapter?.connectionControllerClient?.disconnect().catch(console.warn);
  }

  function onConnection(): void {
    const address = connectedAddress();
    const isResumed = isEmailWallet(library) && !hasTypedCode;
    if (address && (users.size === 0 || isResumed)) {
      void disconnect().then(() =>
        library.isOpen() ? library.open({ view: 'Connect' }) : undefined,
      );
      return;
    }
    if (wallet && wallet.address !== address) {
      wallet = null;
      signIn.signOut();
      users.forEach((user) => user.onLost(address ? 'account_changed' : 'disconnected'));
    } else if (!wallet && address && address === signIn.address()) {
      const accepted = (wallet = walletOf(library, address));
      users.forEach((user) => user.onWallet(accepted));
    }
  }

  function onOpenOrClose({ open }: { open: boolean }): void {
    if (open === wasOpen) return;
    wasOpen = open;
    if (open) {
      returnFocus = takeFocus();
      if (users.size === 0) void library.close();
      return;
    }
    returnFocus?.();
    if (connectedAddress() && !wallet) {
      void (mayCloseEarly ? library.open(SIGN_IN) : disconnect());
    }
    mayCloseEarly = false;
  }

  library.subscribeProvider(onConnection);
  library.subscribeState(onOpenOrClose);
  library.subscribeEvents(({ data }) => {
    if (data.event === 'EMAIL_VERIFICATION_CODE_PASS') hasTypedCode = mayCloseEarly = true;
    if (data.event === 'CONNECT_SUCCESS' && data.properties.method === 'browser')
      onBrowserWalletAnswer();
  });

  return {
    async open(user, accent) {
      const isNewcomer = !users.has(user);
      users.add(user);
      if (isNewcomer && wallet) return user.onWallet(wallet);
      library.setThemeVariables({ '--w3m-accent': accent });
      await show(library);
    },
    close: () => void library.close(),
    leave(user) {
      if (!users.delete(user) || users.size > 0) return;
      void library.close();
      void disconnect();
    },
  };
}
