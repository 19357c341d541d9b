// A partner's site: RUBRICA_URL=http://localhost:3000 node examples/html/serve.js
// Set PROJECT_ID to your own WalletConnect project's id to add the connection modal.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { isSignedBy } from './check-signature.js';

const rubrica = new URL(process.env.RUBRICA_URL ?? 'http://localhost:3000').origin;
const projectId = process.env.PROJECT_ID ?? '';
const read = (name) => readFileSync(new URL(name, import.meta.url));
const contract = read('contrato.txt');
const hash = `0x${createHash('sha256').update(contract).digest('hex')}`;
const page = String(read('index.html'))
  .replace('%RUBRICA_URL%', rubrica)
  .replace('%HASH%', hash)
  .replace('%PROJECT_ID%', encodeURIComponent(projectId));

const FILES = new Map([
  ['/', ['text/html', page]],
  ['/page.js', ['text/javascript', read('page.js')]],
  ['/page.css', ['text/css', read('page.css')]],
  ['/contrato.txt', ['text/plain', contract]],
]);

const WITHOUT_MODAL = [`style-src 'self' ${rubrica}`, "img-src 'self' data:"];
const WITH_MODAL = [
  `style-src 'self' ${rubrica} 'unsafe-inline'`,
  "img-src 'self' data: blob:",
  `connect-src 'self' ${rubrica} https://api.web3modal.org https://rpc.walletconnect.org wss://relay.walletconnect.com`,
  'frame-src https://verify.walletconnect.org https://secure.walletconnect.org',
];
const POLICY = [
  "default-src 'self'",
  `script-src 'self' ${rubrica}`,
  'worker-src blob:',
  ...(projectId ? WITH_MODAL : WITHOUT_MODAL),
].join('; ');

async function isValid(request) {
  if (!(Number(request.headers['content-length']) <= 1024)) return false;
  const body = await json(request).catch(() => null);
  return isSignedBy(contract, body ?? {});
}

const server = createServer(async (request, response) => {
  if (request.method === 'POST' && request.url === '/signatures') {
    // A real site would store the signature here.
    return response.writeHead((await isValid(request)) ? 204 : 400).end();
  }
  const [type, content] = FILES.get(request.url) ?? [];
  if (!type) return response.writeHead(404).end();
  const headers = { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY };
  response.writeHead(200, headers).end(content);
});

server.listen(Number(process.env.PORT ?? 4000), '127.0.0.1', () => {
  console.log(`Open http://127.0.0.1:${server.address().port}`);
});
