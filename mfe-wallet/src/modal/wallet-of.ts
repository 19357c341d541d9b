import { fieldOf, messageOf, WalletError } from '../errors';
import type { Eip1193Provider } from '../public/mount';
import type { ExternalWallet } from '../wallet';
import type { Library } from './create-library';

export const isEmailWallet = (library: Library): boolean =>
  library.getWalletProviderType() === 'w3mAuth';

const NOT_SHARED =
  'Tu wallet no compartió su cuenta de Ethereum. Desconéctala, elige esa red y conéctala de nuevo.';

/** The library's own failures have no code, and are in English. */
function explain(error: unknown): never {
  const message = messageOf(error, '');
  if (message === 'Request was aborted') throw new WalletError('rejected', 'Se canceló la firma');
  if (message.includes('request() chainId')) throw new WalletError('wrong_chain', NOT_SHARED);
  throw error;
}

/** Its provider has no events: a change of account must pass through sign-in first. */
export function walletOf(library: Library, address: string): ExternalWallet {
  const connected = library.getWalletProvider() as Eip1193Provider;
  const isEmail = isEmailWallet(library);

  const request: Eip1193Provider['request'] = async (asked) => {
    // The e-mail wallet changes chain only through the library.
    if (isEmail && asked.method === 'wallet_switchEthereumChain') {
      return library.switchNetwork(Number(fieldOf(asked.params?.[0], 'chainId')));
    }
    return connected.request(asked).catch(explain);
  };

  const given = library.getWalletInfo()?.name?.trim().slice(0, 40);
  const name = isEmail ? 'tu correo' : given || 'Wallet Connect';
  return { kind: 'external', isFromModal: true, name, address, provider: { request } };
}
