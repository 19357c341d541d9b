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
import { readInviteView, readSignerView } from '../signer/read-views';
import { serveDocument } from '../signer/serve-document';
import { signGraphic } from '../signer/sign-graphic';
import { signWallet } from '../signer/sign-wallet';
import { asFields, parseSigningOptions } from './parse-signing-options';

/** What a signer does. The token names the document, so no path does. */
export function addSignerRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts', 'signing');
  const guard = signerGuard(platform, 'signer');
  const signerOrInvite = signerOrInviteGuard(platform);

  route({
    method: 'GET',
    url: '/advanced-signature/document/signer/invite',
    summary: 'Leer la invitación. El token del firmante lee más que el de la invitación',
    guard: signerOrInvite,
    answer: z.discriminatedUnion('access', [inviteViewSchema, signerViewSchema]),
    handle: async ({ caller }) =>
      caller.access === 'invite'
        ? readInviteView(platform, caller)
        : readSignerView(platform, caller),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/signer/logo-by-token',
    summary: 'Descargar el logo de la empresa que invita',
    produces: 'image/png',
    guard: signerOrInvite,
    handle: ({ caller }) => readLogo(platform, caller.companyId),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/document/signer/invite/file',
    summary: 'Descargar el documento por firmar. Sin este paso no se puede firmar',
    produces: 'application/pdf',
    guard,
    handle: ({ caller, client }) => serveDocument(platform, caller, client),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/document/signer/invite/file/base64',
    summary: 'Leer el documento por firmar, en base64',
    guard,
    answer: z.string(),
    handle: async ({ caller, client }) =>
      (await serveDocument(platform, caller, client)).bytes.toString('base64'),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/document-field/fill/field',
    summary: 'Llenar uno de sus campos',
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
    summary:
      'Firmar con un trazo. Es un PNG o JPEG, y repetir la llamada responde la primera firma',
    example: { file: 'firma.png' },
    isDestructive: true,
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
    summary:
      'Firmar con una wallet. Es una firma EIP-712 sobre el SHA-256 del último archivo que se le entregó',
    isDestructive: true,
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
    summary: 'Rechazar el documento. Con eso termina para todos',
    isDestructive: true,
    guard,
    body: reasonSchema,
    answer: z.object({ status: documentStatusSchema }),
    handle: async ({ caller, body, client }) => ({
      status: await declineDocument(platform, caller, body, client),
    }),
  });
}
