import { loadScript } from '../load-script';

/** The page tests what partners and signers get, so it takes the widget from the same address. */
export async function loadElement(): Promise<void> {
  if (!customElements.get('rubrica-wallet')) await loadScript('/embed/wallet.js');
}
