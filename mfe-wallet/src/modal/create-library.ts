import { createWeb3Modal, defaultConfig, type EthersAppKitOptions } from '@web3modal/ethers';
import { networksOf } from './networks';
import { watchBalance } from './watch-balance';

export type Library = ReturnType<typeof createWeb3Modal>;

/** Just under the e-mail wallet's frame, which the library fixes at 999999. */
const Z_INDEX = 999_998;

/** The e-mail wallet's frame, which the library has just added. */
function adjustFrame(): void {
  const frame = document.querySelector<HTMLIFrameElement>('#w3m-iframe');
  if (!frame) return;
  // The library counts on the page's own styles to remove it.
  frame.style.border = 'none';
  // The frame may go by its referrer, and our pages send none. A policy needs a new navigation.
  frame.referrerPolicy = 'origin';
  frame.setAttribute('src', frame.src);
}

export function createLibrary(
  projectId: string,
  siweConfig: EthersAppKitOptions['siweConfig'],
): Library {
  const chains = networksOf(projectId);
  // Wallets and the service see this. A signer's full address holds a token, and a title may be private.
  const metadata = {
    name: location.host,
    description: 'Firma de documentos',
    url: location.origin,
    icons: [],
  };
  const auth = { email: true, socials: [], showWallets: true, walletFeatures: false };
  const library = createWeb3Modal({
    projectId,
    chains,
    defaultChain: chains[0],
    // The widget asks for the switch itself, with a time limit, when it is about to sign.
    allowUnsupportedChain: true,
    metadata,
    ethersConfig: defaultConfig({ metadata, auth, enableCoinbase: false }),
    siweConfig,
    enableAnalytics: false,
    enableOnramp: false,
    enableSwaps: false,
    themeMode: 'light',
    themeVariables: {
      '--w3m-z-index': Z_INDEX,
      '--w3m-font-family': getComputedStyle(document.body).fontFamily,
    },
  });
  adjustFrame();
  watchBalance(library, chains);
  return library;
}
