import {
  exportQueryShape,
  lineSchema,
  pageSchemaOf,
  proceedingDetailsSchema,
  proceedingEditSchema,
  proceedingInputSchema,
  proceedingQuerySchema,
  proceedingSummarySchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { exportList } from '../../../platform/csv/export-list';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import type { CompanyCaller } from '../../accounts';
import { downloadProceeding } from '../proceedings/download-proceeding';
import { attachDocument, detachDocument } from '../proceedings/file-document';
import type { ProceedingScope } from '../proceedings/find-proceeding';
import { listProceedings, PROCEEDING_COLUMNS } from '../proceedings/list-proceedings';
import { readProceeding } from '../proceedings/read-proceeding';
import {
  createProceeding,
  deleteProceeding,
  renameProceeding,
} from '../proceedings/save-proceeding';
import { actorOf, creatorOf, senderGuard, viewerOf } from './company-call';

const PROCEEDING = '/advanced-signature/proceeding';

function scopeOf(call: {
  caller: CompanyCaller;
  params: { proceedingId: string };
}): ProceedingScope {
  return { companyId: call.caller.companyId, proceedingId: call.params.proceedingId };
}

export function addProceedingRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');
  const guard = senderGuard(platform);
  const answer = proceedingDetailsSchema;

  route({
    method: 'POST',
    url: PROCEEDING,
    summary: 'Create a proceeding',
    guard,
    body: proceedingInputSchema,
    answer,
    async handle(call) {
      const creator = creatorOf(call);
      const proceedingId = await createProceeding(platform, { ...creator, input: call.body });
      return readProceeding(platform, { companyId: creator.companyId, proceedingId });
    },
  });

  route({
    method: 'GET',
    url: `${PROCEEDING}/company/list`,
    summary: "List and search the company's proceedings, newest first",
    guard,
    query: proceedingQuerySchema,
    answer: pageSchemaOf(proceedingSummarySchema),
    handle: ({ caller, query }) => listProceedings(platform, caller.companyId, query),
  });

  route({
    method: 'GET',
    url: `${PROCEEDING}/company/list/export`,
    summary: 'Download that list as CSV',
    guard,
    query: z.extend(proceedingQuerySchema, exportQueryShape),
    handle: ({ caller, query }) =>
      exportList({
        name: 'expedientes',
        timeZone: query.timeZone,
        columns: PROCEEDING_COLUMNS,
        keyOf: ({ id }) => id,
        readPage: (paging) => listProceedings(platform, caller.companyId, { ...query, ...paging }),
      }),
  });

  route({
    method: 'GET',
    url: `${PROCEEDING}/company/details/:proceedingId`,
    summary: 'Read a proceeding with its documents and timeline',
    guard,
    answer,
    handle: (call) => readProceeding(platform, scopeOf(call)),
  });

  route({
    method: 'PUT',
    url: `${PROCEEDING}/:proceedingId`,
    summary: "Change a proceeding's name or number. An empty number removes it",
    guard,
    body: proceedingEditSchema,
    answer,
    async handle(call) {
      await renameProceeding(platform, scopeOf(call), call.body);
      return readProceeding(platform, scopeOf(call));
    },
  });

  route({
    method: 'DELETE',
    url: `${PROCEEDING}/:proceedingId`,
    summary: 'Delete a proceeding that has no documents',
    guard,
    answer: z.string(),
    async handle(call) {
      await deleteProceeding(platform, scopeOf(call));
      return 'Expediente eliminado';
    },
  });

  route({
    method: 'POST',
    url: `${PROCEEDING}/:proceedingId/documents`,
    summary: 'Put a document in a proceeding',
    guard,
    body: z.object({ documentId: lineSchema(64) }),
    answer,
    async handle(call) {
      await attachDocument(platform, { ...scopeOf(call), ...call.body }, actorOf(call));
      return readProceeding(platform, scopeOf(call));
    },
  });

  route({
    method: 'DELETE',
    url: `${PROCEEDING}/:proceedingId/documents/:documentId`,
    summary: 'Take a document out of a proceeding. The document stays as it is',
    guard,
    answer,
    async handle(call) {
      await detachDocument(platform, { ...scopeOf(call), documentId: call.params.documentId });
      return readProceeding(platform, scopeOf(call));
    },
  });

  route({
    method: 'GET',
    url: `${PROCEEDING}/:proceedingId/evidence`,
    summary: "Download one ZIP with every document's evidence",
    guard,
    handle: (call) => downloadProceeding(platform, scopeOf(call), viewerOf(call)),
  });
}
