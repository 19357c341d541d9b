import type { Page } from '@playwright/test';
import { getBytes, HDNodeWallet, toUtf8String, type BaseWallet } from 'ethers';

/** The well-known development phrase. Its first address is 0xf39F…2266. */
export const PHRASE = `${'test '.repeat(11)}junk`;
export const STAND_IN = 'Cartera de prueba';

export const accountAt = (index: number) =>
  HDNodeWallet.fromPhrase(PHRASE, '', `m/44'/60'/0'/0/${index}`);

/** An EIP-6963 wallet whose keys stay in the test's process. Change its fields at any time. */
export class StandInWallet {
  account: BaseWallet = accountAt(0);
  chainId = 1;
  /** Ends its signatures in 00 or 01. */
  isHardware = false;
  /** The methods that its user turns down. */
  rejects: string[] = [];
  /** The methods that it never answers. */
  ignores: string[] = [];
  readonly calls: string[] = [];
  /** The texts that it has signed. */
  readonly messages: string[] = [];

  constructor(protected readonly page: Page) {}

  async changeAccount(account: BaseWallet) {
    this.account = account;
    await this.emit('accountsChanged', [account.address.toLowerCase()]);
  }

  disconnect() {
    return this.emit('accountsChanged', []);
  }

  private emit(name: string, detail: unknown) {
    return this.page.evaluate(
      (event) => void dispatchEvent(new CustomEvent(`stand-in:${event.name}`, event)),
      { name, detail },
    );
  }

  async answer(method: string, params: unknown[] = []) {
    this.calls.push(method);
    if (this.ignores.includes(method)) return new Promise<never>(() => {});
    if (this.rejects.includes(method)) return refusal(4001, 'User rejected the request.');
    switch (method) {
      case 'eth_accounts':
      case 'eth_requestAccounts':
        return { result: [this.account.address.toLowerCase()] };
      case 'eth_chainId':
        return { result: `0x${this.chainId.toString(16)}` };
      case 'wallet_switchEthereumChain':
        this.chainId = Number((params[0] as { chainId: string }).chainId);
        return { result: null };
      case 'personal_sign':
        this.messages.push(toUtf8String(params[0] as string));
        return { result: await this.account.signMessage(getBytes(params[0] as string)) };
      case 'eth_signTypedData_v4':
        return this.sign(params[1] as string);
      default:
        return refusal(4200, `${method} is not supported.`);
    }
  }

  private async sign(json: string) {
    const { domain, types, message } = JSON.parse(json);
    const { EIP712Domain, ...ownTypes } = types;
    if (!EIP712Domain) return refusal(-32602, 'The domain has no type.');
    if (domain.chainId !== this.chainId)
      return refusal(-32603, 'chainId must match the active one.');
    const signature = await this.account.signTypedData(domain, ownTypes, message);
    const parity = signature.endsWith('1b') ? '00' : '01';
    return { result: this.isHardware ? signature.slice(0, -2) + parity : signature };
  }
}

const refusal = (code: number, message: string) => ({ error: { code, message } });

const ANNOUNCE = `(() => {
  const wrappers = new Map();
  const provider = {
    async request({ method, params }) {
      const { result, error } = await standInAnswer(method, params);
      if (error) throw error;
      return result;
    },
    on(name, listener) {
      wrappers.set(listener, (event) => listener(event.detail));
      addEventListener('stand-in:' + name, wrappers.get(listener));
    },
    removeListener: (name, listener) => removeEventListener('stand-in:' + name, wrappers.get(listener)),
  };
  const info = {
    uuid: '0d6f6a0e-5b0c-4b7e-9c55-3f1f4f7a2b10',
    name: '${STAND_IN}',
    rdns: 'test.stand-in',
    icon: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="orange"/></svg>',
  };
  const announce = () =>
    dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail: { info, provider } }));
  addEventListener('eip6963:requestProvider', announce);
  announce();
})()`;

/** Call it before the page navigates. The widget then offers 'Conectar Cartera de prueba'. */
export async function installWallet(page: Page) {
  const wallet = new StandInWallet(page);
  await page.exposeFunction('standInAnswer', wallet.answer.bind(wallet));
  await page.addInitScript(ANNOUNCE);
  return wallet;
}

export const walletButton = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true });

const dialogButton = (page: Page, dialog: string, name: string) =>
  page.getByRole('dialog', { name: dialog }).getByRole('button', { name, exact: true });

/** Answers the address and key that the dialog showed. */
export async function createWallet(page: Page) {
  await walletButton(page, 'Crear wallet').click();
  const shown = (name: string) =>
    page.getByRole('group', { name, exact: true }).locator('code').innerText();
  const account = { address: await shown('Dirección'), privateKey: await shown('Clave privada') };
  await walletButton(page, 'Continuar a firmar').click();
  return account;
}

export async function importKey(page: Page, privateKey: string) {
  await walletButton(page, 'Importar').click();
  await page.getByLabel('Clave privada', { exact: true }).fill(privateKey);
  await dialogButton(page, 'Importar Wallet', 'Importar').click();
}

export async function signLocally(page: Page) {
  await walletButton(page, 'Firmar documento').click();
  await dialogButton(page, 'Solicitud de firma', 'Firmar').click();
  await dialogButton(page, 'Firma generada exitosamente', 'Continuar').click();
}

export function connectStandIn(page: Page) {
  return walletButton(page, `Conectar ${STAND_IN}`).click();
}

export async function signExternally(page: Page) {
  await walletButton(page, 'Firmar').click();
  await dialogButton(page, 'Firma exitosa', 'Continuar').click();
}
