import { createRequire } from 'node:module';
import path from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { StandInWallet } from './wallet';
import type { StandInRelay } from './wallet-connect-relay';

export const PEER = 'Cartera del teléfono';

const HOME = 'https://wallet.test/';
const SIGN_CLIENT = path.join(
  path.dirname(createRequire(import.meta.url).resolve('@walletconnect/sign-client')),
  'index.umd.js',
);

const START = `(async () => {
  const client = await self['@walletconnect/sign-client'].SignClient.init({
    projectId: 'stand-in',
    relayUrl: 'wss://relay.test',
    telemetryEnabled: false,
    metadata: { name: '${PEER}', description: '', url: '${HOME}', icons: [] },
  });
  const topic = () => client.session.keys.at(-1);
  const chainOf = (account) => account.replace(/:0x.*/, '');
  client.on('session_request', async ({ id, topic, params: { request } }) => {
    const answer = await standInAnswer(request.method, request.params);
    await client.respond({ topic, response: { id, jsonrpc: '2.0', ...answer } });
  });
  self.peer = {
    async pair({ uri, account, isRefused }) {
      const proposal = new Promise((resolve) => client.once('session_proposal', resolve));
      await client.pair({ uri });
      const { id, params } = await proposal;
      if (isRefused) return client.reject({ id, reason: { code: 5000, message: 'User rejected.' } });
      const { methods, events } = params.optionalNamespaces.eip155;
      await client.approve({ id, namespaces: { eip155: { methods, events, accounts: [account] } } });
    },
    async share({ account }) {
      const before = client.session.get(topic()).namespaces.eip155;
      const chains = [...new Set([...before.accounts, account].map(chainOf))];
      const accounts = chains.map((chain) => account.replace(chainOf(account), chain));
      const eip155 = { ...before, chains, accounts };
      await (await client.update({ topic: topic(), namespaces: { eip155 } })).acknowledged();
    },
    async announce({ account }) {
      const event = { name: 'accountsChanged', data: [account] };
      await client.emit({ topic: topic(), chainId: chainOf(account), event });
    },
    disconnect: () =>
      client.disconnect({ topic: topic(), reason: { code: 6000, message: 'User disconnected.' } }),
    sessions: () => client.session.length,
  };
})()`;

/** A phone's wallet: the real sign-client, in a browser that reaches only the stand-in relay. */
export class PeerWallet extends StandInWallet {
  static async start(browser: Browser, relay: StandInRelay) {
    const context = await browser.newContext();
    await context.route('**', (route) =>
      route.request().url() === HOME
        ? route.fulfill({ contentType: 'text/html', body: '<title>Wallet</title>' })
        : route.abort(),
    );
    await context.routeWebSocket(/./, relay.accept);
    const page = await context.newPage();
    const wallet = new PeerWallet(page);
    await page.exposeFunction('standInAnswer', wallet.answer.bind(wallet));
    await page.goto(HOME);
    await page.addScriptTag({ path: SIGN_CLIENT });
    await page.evaluate(START);
    return wallet;
  }

  private call(name: string, options = {}) {
    const account = `eip155:${this.chainId}:${this.account.address}`;
    return this.page.evaluate(`peer.${name}(${JSON.stringify({ account, ...options })})`);
  }

  /** Takes the pairing that the page's QR code holds, for the wallet's present chain only. */
  async scan(page: Page, { isRefused = false } = {}) {
    const uri = await page.locator('wui-qr-code').getAttribute('uri');
    await this.call('pair', { uri, isRefused });
    return uri;
  }

  /** Puts its present account and chain in the session, as a wallet should after a switch. */
  share() {
    return this.call('share');
  }

  override async changeAccount(account: StandInWallet['account']) {
    this.account = account;
    await this.share();
    await this.call('announce');
  }

  override async disconnect() {
    await this.call('disconnect');
  }

  sessions() {
    return this.call('sessions');
  }

  close() {
    return this.page.context().close();
  }
}
