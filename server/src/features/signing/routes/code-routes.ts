import {
  CODE_RULES,
  codeSchema,
  codeSentSchema,
  emailSchema,
  signerEntrySchema,
  tokenSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import { anyone } from '../../../platform/http/guard';
import { parseInput } from '../../../platform/http/parse-input';
import type { Platform } from '../../../platform/platform';
import { requestCodeByAddress, verifyCodeByAddress } from '../signer/code-by-address';
import { signerGuard } from '../signer/guards';
import { requestCode } from '../signer/request-code';
import { issueSignerToken } from '../signer/signer-tokens';
import { enterByCode } from '../signer/verify-code';

/** The limits that matter are each signer's own, in the database. */
export const CODE_CALLS_PER_MINUTE = 300;
export const CODE_SENT = { retryAfter: CODE_RULES.cooldownSeconds };

const addressSchema = z.object({ documentId: z.string(), email: emailSchema });
const addressAndCodeSchema = z.extend(addressSchema, { code: codeSchema });

/** How a signer proves their address and gets a token. */
export function addCodeRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts', 'signing');
  const invite = signerGuard(platform, 'invite');

  route({
    method: 'POST',
    url: '/advanced-signature/sign/code',
    summary: 'Pedir un código. Llega a la dirección invitada, por el canal del firmante',
    guard: invite,
    perMinute: CODE_CALLS_PER_MINUTE,
    answer: codeSentSchema,
    async handle({ caller, client }) {
      await requestCode(platform, caller.signer, client);
      return CODE_SENT;
    },
  });

  route({
    method: 'POST',
    url: '/advanced-signature/sign/code/verify',
    summary: 'Cambiar el código por el token del firmante',
    guard: invite,
    perMinute: CODE_CALLS_PER_MINUTE,
    body: z.object({ code: codeSchema }),
    answer: signerEntrySchema,
    handle: ({ caller, body, client }) => enterByCode(platform, caller, body.code, client),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/request/email/verification/:documentId/email/:email',
    summary:
      'Pedir un código sin la invitación. Se envía si ese correo firma el documento, y la respuesta es siempre la misma',
    guard: anyone,
    perMinute: CODE_CALLS_PER_MINUTE,
    answer: codeSentSchema,
    async handle({ params, client }) {
      await requestCodeByAddress(platform, parseInput(addressSchema, params), client);
      return CODE_SENT;
    },
  });

  route({
    method: 'POST',
    url: '/advanced-signature/verify/email/:documentId/email/:email/code/:code',
    summary: 'Cambiar un correo y su código por el token del firmante',
    guard: anyone,
    perMinute: CODE_CALLS_PER_MINUTE,
    answer: tokenSchema,
    handle: async ({ params, client }) => ({
      token: await verifyCodeByAddress(platform, parseInput(addressAndCodeSchema, params), client),
    }),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/sign/refresh',
    summary: 'Renovar el token del firmante',
    guard: signerGuard(platform, 'signer'),
    answer: tokenSchema,
    handle: async ({ caller }) => ({
      token: await issueSignerToken(platform, caller.signer, caller.proof),
    }),
  });
}
