import type { SignedIn } from '@rubrica/shared/contracts';
import { createSIWEConfig, formatMessage, SIWEController } from '@web3modal/siwe';
import { checkSignIn, requestNonce } from './sign-in-api';

/** EIP-4361 allows only ASCII here. */
const STATEMENT = 'Confirmo que controlo esta wallet. Esto no firma el documento ni tiene costo.';
/** Long enough for a phone whose clock is some hours behind. The nonce lasts ten minutes. */
const LIFE_MS = 12 * 60 * 60 * 1000;

interface Surroundings {
  connectedAddress: () => string | undefined;
  onChange: () => void;
  onError: (error: unknown) => void;
}

export interface SignIn {
  config: ReturnType<typeof createSIWEConfig>;
  /** The address that our server last accepted, until it signs out. */
  address: () => string | undefined;
  signOut: () => void;
}

/**
 * Sign-in with Ethereum, remembered in memory only. Leaving out `getMessageParams` turns off
 * one-click authentication, in which the library records a session before it has been checked.
 */
export function createSignIn({ connectedAddress, onChange, onError }: Surroundings): SignIn {
  let session: SignedIn | null = null;

  /** The library reports every failure as 'Signature declined'. */
  function report(error: unknown): never {
    onError(error);
    throw error;
  }

  const config = createSIWEConfig({
    signOutOnNetworkChange: false,
    getNonce: () => requestNonce().then(({ nonce }) => nonce, report),
    createMessage({ address, nonce, version, iat = new Date().toISOString() }) {
      const site = { domain: location.host, aud: location.origin };
      const exp = new Date(Date.parse(iat) + LIFE_MS).toISOString();
      return formatMessage({ ...site, statement: STATEMENT, version, nonce, iat, exp }, address);
    },
    async verifyMessage({ message, signature }) {
      const accepted = await checkSignIn({ message, signature }).catch(report);
      // The person may have cancelled, or changed account, while the wallet asked them.
      if (accepted.address !== connectedAddress()) return false;
      session = accepted;
      onChange();
      return true;
    },
    getSession: () => Promise.resolve(session),
    signOut() {
      session = null;
      return Promise.resolve(true);
    },
  });

  return { config, address: () => session?.address, signOut: () => void SIWEController.signOut() };
}
