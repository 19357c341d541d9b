import { createHash, randomBytes } from 'node:crypto';
import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Config } from '../config/load-config';

// Emotion adds empty <style> elements and fills them through the CSSOM, which needs no more.
const EMPTY_STYLE = `'sha256-${createHash('sha256').digest('base64')}'`;

/** The pages that show the wallet: the signer's, and the selector's test page. */
const WALLET_PAGES = /^\/(advanced-signature\/sign|components)\/?(\?|$)/;

/** The connection modal also tries Google Fonts and Infura, and works without them. */
const MODAL_CALLS = [
  'https://api.web3modal.org',
  'https://rpc.walletconnect.org',
  'wss://relay.walletconnect.com',
];
const MODAL_FRAMES = ['https://verify.walletconnect.org', 'https://secure.walletconnect.org'];

interface PageNeeds {
  styleNonce?: string;
  hasModal?: boolean;
}

function inlineStyles({ styleNonce, hasModal }: PageNeeds): string[] {
  // The modal's styles carry no nonce, and a nonce or a hash beside this would cancel it.
  if (hasModal) return ["'unsafe-inline'"];
  return [EMPTY_STYLE, ...(styleNonce ? [`'nonce-${styleNonce}'`] : [])];
}

function contentPolicy(config: Config, needs: PageNeeds = {}): string {
  const outsideApis = Object.values(config.apis)
    .filter((base) => !base.startsWith('/'))
    .map((base) => new URL(base).origin);
  const directives = {
    'default-src': ["'none'"],
    // pdf.js decodes JPEG 2000, JBIG2 and colour profiles with WebAssembly.
    'script-src': ["'self'", "'wasm-unsafe-eval'"],
    'style-src': ["'self'", ...inlineStyles(needs)],
    'img-src': ["'self'", 'data:', 'blob:', ...outsideApis],
    'font-src': ["'self'", 'data:'],
    'connect-src': ["'self'", ...outsideApis, ...(needs.hasModal ? MODAL_CALLS : [])],
    ...(needs.hasModal && { 'frame-src': MODAL_FRAMES }),
    'worker-src': ["'self'", 'blob:'],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...new Set(sources)].join(' '))
    .join('; ');
}

/** Lets this answer's page add styles that carry the returned nonce, and a wallet's page its modal. */
export function allowStyles(reply: FastifyReply, config: Config): string {
  const nonce = randomBytes(16).toString('base64');
  const hasModal = Boolean(config.walletConnectProjectId) && WALLET_PAGES.test(reply.request.url);
  reply.header('content-security-policy', contentPolicy(config, { styleNonce: nonce, hasModal }));
  return nonce;
}

export async function addSecurityHeaders(app: FastifyInstance, config: Config): Promise<void> {
  const isHttps = config.publicUrl.startsWith('https:');
  await app.register(helmet, {
    contentSecurityPolicy: false,
    // Browsers ignore these over plain HTTP, and complain on the console.
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
    xFrameOptions: { action: 'deny' },
    referrerPolicy: { policy: 'no-referrer' },
  });

  const headers = {
    'content-security-policy': contentPolicy(config),
    'permissions-policy': 'camera=(), microphone=(), geolocation=(self)',
    'cache-control': 'no-store',
  };
  app.addHook('onRequest', async (_request, reply) => {
    reply.headers(headers);
  });
}
