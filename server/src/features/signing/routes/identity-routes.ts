import {
  documentDetailsSchema,
  documentSummarySchema,
  signerKycSchema,
  useKycSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { companyGuard } from '../../accounts';
import { readDetails } from '../company/read-details';
import { attachReport, findByReport } from '../identity/by-report';
import { offerReport } from '../identity/offer-report';
import { finishKyc } from '../identity/settle-identity';
import { startKyc } from '../identity/start-kyc';
import { signerGuard } from '../signer/guards';
import { actorOf, scopeOf, senderGuard } from './company-call';

/** Identity reports, as signers and documents use them. */
export function addIdentityRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts', 'signing');
  const signer = signerGuard(platform, 'signer');
  const member = companyGuard(platform, ['admin', 'sender', 'reviewer']);

  route({
    method: 'POST',
    url: '/advanced-signature/sign/start-kyc',
    summary:
      'Iniciar su verificación de identidad. Si ya tiene una la retoma, y responde su widget',
    guard: signer,
    answer: signerKycSchema,
    handle: ({ caller, client }) => startKyc(platform, caller, client),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/sign/finish-kyc',
    summary: 'Consultar su verificación de identidad. En cuanto es válida, prellena sus campos',
    guard: signer,
    answer: signerKycSchema,
    handle: ({ caller }) => finishKyc(platform, caller),
  });

  route({
    method: 'PUT',
    url: '/advanced-signature/signer/use-kyc',
    summary: 'Usar un reporte que ya tiene. Debe estar terminado y llevar su dirección',
    guard: signer,
    perMinute: 60,
    body: useKycSchema,
    answer: signerKycSchema,
    handle: ({ caller, body }) => offerReport(platform, caller, body.kyc),
  });

  route({
    method: 'PUT',
    url: '/advanced-signature/signer/kyc/:documentId/:signerId',
    summary: 'Asignar un reporte de identidad a un firmante',
    subject: 'documents',
    guard: senderGuard(platform),
    body: useKycSchema,
    answer: documentDetailsSchema,
    async handle(call) {
      const scope = scopeOf(call);
      const { signerId } = call.params;
      await attachReport(platform, { ...scope, signerId }, call.body.kyc, actorOf(call));
      return readDetails(platform, scope);
    },
  });

  route({
    method: 'GET',
    url: '/advanced-signature/find/by/kyc/:reportId',
    summary: 'Listar los documentos de un reporte de identidad',
    subject: 'documents',
    guard: member,
    answer: z.array(documentSummarySchema),
    handle: ({ caller: { companyId }, params: { reportId } }) =>
      findByReport(platform, { companyId, reportId }, false),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/find-open/by/kyc/:reportId',
    summary: 'Listar los documentos abiertos de un reporte de identidad',
    subject: 'documents',
    guard: member,
    answer: z.array(documentSummarySchema),
    handle: ({ caller: { companyId }, params: { reportId } }) =>
      findByReport(platform, { companyId, reportId }, true),
  });
}
