import {
  documentStatusSchema,
  fillFieldSchema,
  graphicOptionsSchema,
  inviteViewSchema,
  LIMITS,
  reasonSchema,
  signatureSavedSchema,
  signerViewSchema,
  walletBodySchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { readLogo } from '../../accounts';
import { declineDocument } from '../signer/decline-document';
import { fillField } from '../signer/fill-field';
import { signerGuard, signerOrInviteGuard } from '../signer/guards';
import { readInvite } from '../signer/read-invite';
import { serveDocument } from '../signer/serve-document';
import { signGraphic } from '../signer/sign-graphic';
import { signWallet } from '../signer/sign-wallet';
import { asFields, parseSigningOptions } from './parse-signing-options';

/** What a signer does. The token names the document, so no path does. */
export function addSignerRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');
  const guard = signerGuard(platform, 'signer');
  const signerOrInvite = signerOrInviteGuard(platform);

  route({
    method: 'GET',
    url: '/advanced-signature/document/signer/invite',
    summary: 'Read the invitation. A signer token reads more of it than an invite token',
    guard: signerOrInvite,
    answer: z.discriminatedUnion('access', [inviteViewSchema, signerViewSchema]),
    handle: ({ caller }) => readInvite(platform, caller),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/signer/logo-by-token',
    summary: "Download the inviting company's logo",
    guard: signerOrInvite,
    handle: ({ caller }) => readLogo(platform, caller.companyId),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/document/signer/invite/file',
    summary: 'Download the newest revision. Signing needs this first',
    guard,
    handle: ({ caller, client }) => serveDocument(platform, caller, client),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/document/signer/invite/file/base64',
    summary: 'The same, in base64',
    guard,
    answer: z.string(),
    handle: async ({ caller, client }) =>
      (await serveDocument(platform, caller, client)).bytes.toString('base64'),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/document-field/fill/field',
    summary: "Fill one of the signer's fields",
    guard,
    body: fillFieldSchema,
    answer: z.string(),
    async handle({ caller, body, client }) {
      await fillField(platform, caller, body, client);
      return 'Dato guardado';
    },
  });

  route({
    method: 'POST',
    url: '/advanced-signature/sign/save/graphic',
    summary: 'Sign with a PNG or JPEG mark. Calling again answers with the first signature',
    guard,
    form: { file: 'file', maxBytes: LIMITS.photoBytes, fields: graphicOptionsSchema.shape },
    answer: signatureSavedSchema,
    handle: ({ caller, form, client }) =>
      signGraphic(platform, {
        scope: caller,
        image: form.file.bytes,
        options: parseSigningOptions(graphicOptionsSchema, form.fields),
        client,
      }),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/sign/save/blockchain',
    summary: "Sign with a wallet's EIP-712 signature over the SHA-256 of the file last served",
    guard,
    body: walletBodySchema,
    answer: signatureSavedSchema,
    handle: ({ caller, body: { sign, wallet, ...options }, client }) =>
      signWallet(platform, {
        scope: caller,
        wallet,
        signature: sign,
        options: parseSigningOptions(graphicOptionsSchema, asFields(options)),
        client,
      }),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/sign/decline',
    summary: 'Decline to sign, which ends the document',
    guard,
    body: reasonSchema,
    answer: z.object({ status: documentStatusSchema }),
    handle: async ({ caller, body, client }) => ({
      status: await declineDocument(platform, caller, body, client),
    }),
  });
}
