import type { Page, Route } from '@playwright/test';
import { parseEther, toQuantity } from 'ethers';
import { StandInEmailWallet } from './email-wallet';
import { StandInWallet } from './wallet';
import { StandInRelay } from './wallet-connect-relay';
import type { Watch } from './watch';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2H0z" fill="teal"/></svg>`;

const DIRECTORY = ['Alfa', 'Bravo', 'Cenzontle', 'Delta', 'Eco', 'Faro'].map((name) => ({
  id: name,
  name: `${name} Wallet`,
  image_id: name,
  rdns: null,
  homepage: 'https://wallet.test',
  mobile_link: 'standin://',
  app_store: 'https://wallet.test/ios',
  play_store: 'https://wallet.test/android',
  chrome_store: 'https://wallet.test/chrome',
}));

const TRANSFER = {
  id: '1',
  metadata: {
    operationType: 'receive',
    hash: '0x01',
    chain: 'eip155:1',
    minedAt: '2024-03-05T12:00:00Z',
    sentFrom: `0x${'1'.repeat(40)}`,
    sentTo: `0x${'2'.repeat(40)}`,
    status: 'confirmed',
    nonce: 1,
  },
  transfers: [
    {
      fungible_info: { name: 'Ether', symbol: 'ETH' },
      direction: 'in',
      quantity: { numeric: '0.25' },
    },
  ],
};

function directory(route: Route, { pathname, searchParams }: URL) {
  if (pathname !== '/getWallets')
    return route.fulfill({ contentType: 'image/svg+xml', body: LOGO });
  const [search, exclude] = ['search', 'exclude'].map((name) => searchParams.get(name) ?? '');
  const found = DIRECTORY.filter(
    ({ id, name }) => name.toLowerCase().includes(search.toLowerCase()) && !exclude.includes(id),
  );
  const data = found.slice(0, Number(searchParams.get('entries')));
  return route.fulfill({ json: { count: found.length, data } });
}

function blockchain(route: Route, { pathname }: URL) {
  if (pathname.startsWith('/v1/identity/')) return route.fulfill({ json: { name: null } });
  if (pathname.startsWith('/v1/profile/')) return route.fulfill({ json: [] });
  if (pathname.endsWith('/history')) return route.fulfill({ json: { data: [TRANSFER] } });
  const { id, method } = route.request().postDataJSON();
  if (method !== 'eth_getBalance') return route.abort();
  return route.fulfill({ json: { id, jsonrpc: '2.0', result: toQuantity(parseEther('1.5')) } });
}

/** The library waits five seconds for this frame before each message. It checks only the id. */
function attestation(route: Route, { searchParams }: URL) {
  const parts = [{ alg: 'ES256' }, { id: searchParams.get('id') }, 'unsigned'];
  const token = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
  const message = JSON.stringify({ type: 'verify_attestation', attestation: token.join('.') });
  const body = `<script>parent.postMessage(${JSON.stringify(message)}, '*')</script>`;
  return route.fulfill({ contentType: 'text/html', body });
}

/** Answers every host of the modal, and aborts any other that is not on this machine. */
export async function standInForWalletConnect(page: Page, watch: Watch) {
  const relay = new StandInRelay();
  const email = new StandInEmailWallet(new StandInWallet(page));
  const hosts = {
    'api.web3modal.org': directory,
    'rpc.walletconnect.org': blockchain,
    'verify.walletconnect.org': attestation,
    'secure.walletconnect.org': (route: Route) => email.serve(route),
  };
  /** All that went outside: addresses, headers and bodies. */
  const sent: string[] = [];
  const called = new Set<string>();

  for (const host of Object.keys(hosts)) watch.allowOrigin(`https://${host}`);
  // The content policy refuses the library's font, and its buttons' empty `ontouchstart`.
  watch.expectError(/fonts\.googleapis\.com/, /inline event handler|script-src-attr/);
  await page.context().route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => {
      const request = route.request();
      const url = new URL(request.url());
      called.add(url.hostname);
      sent.push(JSON.stringify([url, request.headers(), request.postData()]));
      return hosts[url.hostname]?.(route, url) ?? route.abort();
    },
  );
  await page.context().routeWebSocket(/./, (socket) => {
    called.add(new URL(socket.url()).hostname);
    sent.push(socket.url());
    relay.accept(socket);
  });
  return { relay, email, sent, called };
}
