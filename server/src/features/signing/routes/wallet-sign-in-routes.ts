import { signedInSchema, signInNonceSchema, signInSchema } from '@rubrica/shared/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { AppError } from '../../../platform/errors';
import { api } from '../../../platform/http/api';
import { anyone } from '../../../platform/http/guard';
import type { Platform } from '../../../platform/platform';
import { issueNonce } from '../wallet-sign-in/nonces';
import { signIn } from '../wallet-sign-in/sign-in';

/** Sign-in with Ethereum, which the wallet calls from our pages and from any partner's. */
export function addWalletSignInRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts', 'signing');

  function originOf({ headers }: FastifyRequest): string {
    const origin = headers.origin ?? platform.config.publicUrl;
    if (URL.parse(origin)?.origin === origin) return origin;
    throw new AppError('invalid_input', 'Origin: la página debe tener un origen http o https');
  }

  route({
    method: 'POST',
    url: '/wallet/sign-in/nonce',
    summary:
      'Pedir un nonce para identificar una wallet. Sirve solo al origen de la página que llama',
    guard: anyone,
    answer: signInNonceSchema,
    handle: ({ request }) => Promise.resolve(issueNonce(platform, originOf(request))),
  });

  route({
    method: 'POST',
    url: '/wallet/sign-in',
    summary:
      'Identificar una wallet. Comprueba el nonce, el dominio y la vigencia de un mensaje EIP-4361 firmado',
    guard: anyone,
    perMinute: 60,
    body: signInSchema,
    answer: signedInSchema,
    handle: ({ request, body }) => signIn(platform, originOf(request), body),
  });
}
