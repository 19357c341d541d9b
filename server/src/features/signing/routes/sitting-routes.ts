import {
  lineSchema,
  pageQuerySchema,
  pageSchemaOf,
  pendingDocumentSchema,
  tokenSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { exchangeToken } from '../signer/exchange-token';
import { signerGuard } from '../signer/guards';
import { listPending } from '../signer/list-pending';

/** Many documents with one code. */
export function addSittingRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts', 'signing');
  const guard = signerGuard(platform, 'signer');

  route({
    method: 'GET',
    url: '/advanced-signature/sign/pending',
    summary:
      'Listar sus documentos pendientes. Son los de la misma empresa y dirección, del más antiguo al más reciente',
    guard,
    query: pageQuerySchema,
    answer: pageSchemaOf(pendingDocumentSchema),
    handle: ({ caller, query }) => listPending(platform, caller, query),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/sign/exchange',
    summary: 'Obtener el token de otro documento pendiente',
    guard,
    body: z.object({ documentId: lineSchema(64) }),
    answer: tokenSchema,
    handle: async ({ caller, body, client }) => ({
      token: await exchangeToken(platform, caller, body.documentId, client),
    }),
  });
}
