import {
  bulkDeletionSchema,
  bulkPlanSchema,
  bulkRowQuerySchema,
  bulkRowSchema,
  bulkSchema,
  bulkStartSchema,
  bulkSummarySchema,
  exportQueryShape,
  LIMITS,
  lineSchema,
  pageSchemaOf,
  searchQuerySchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { exportList } from '../../../platform/csv/export-list';
import { api } from '../../../platform/http/api';
import { parseInput } from '../../../platform/http/parse-input';
import type { Platform } from '../../../platform/platform';
import type { CompanyCaller } from '../../accounts';
import { discardBulk, draftBulk, planBulk } from '../bulk/draft-bulk';
import { BULK_COLUMNS, downloadBlankSheet, exportRows } from '../bulk/export-bulk';
import type { BulkScope } from '../bulk/find-bulk';
import { listBulks, listRows, readBulk } from '../bulk/read-bulk';
import { startBulk, stopBulk } from '../bulk/start-bulk';
import { actorOf, creatorOf, senderGuard } from './company-call';

const BULK = '/advanced-signature/bulk';
const uploadSchema = z.object({ templateId: lineSchema(64) });

function scopeOf(call: { caller: CompanyCaller; params: { bulkId: string } }): BulkScope {
  return { companyId: call.caller.companyId, bulkId: call.params.bulkId };
}

/** One document for each row of a sheet. */
export function addBulkRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');
  const guard = senderGuard(platform);

  route({
    method: 'GET',
    url: '/advanced-signature-templates/:templateId/sheet',
    summary: "Download an empty CSV with a template's columns",
    guard,
    handle: ({ caller: { companyId }, params: { templateId } }) =>
      downloadBlankSheet(platform, { companyId, templateId }),
  });

  route({
    method: 'POST',
    url: BULK,
    summary: 'Check a CSV or XLSX against a template. Nothing is sent yet',
    guard,
    form: { file: 'file', maxBytes: LIMITS.sheetBytes, fields: uploadSchema.shape },
    answer: bulkSchema,
    async handle(call) {
      const { companyId, key } = creatorOf(call);
      const { file, fields } = call.form;
      const { templateId } = parseInput(uploadSchema, fields);
      const bulkId = await draftBulk(platform, { companyId, templateId, file, key });
      return readBulk(platform, { companyId, bulkId });
    },
  });

  route({
    method: 'GET',
    url: BULK,
    summary: "List the company's bulk sends, newest first",
    guard,
    query: searchQuerySchema,
    answer: pageSchemaOf(bulkSummarySchema),
    handle: ({ caller, query }) => listBulks(platform, caller.companyId, query),
  });

  route({
    method: 'GET',
    url: `${BULK}/export`,
    summary: 'Download that list as CSV',
    guard,
    query: z.extend(searchQuerySchema, exportQueryShape),
    handle: ({ caller, query }) =>
      exportList({
        name: 'envíos masivos',
        timeZone: query.timeZone,
        columns: BULK_COLUMNS,
        keyOf: ({ id }) => id,
        readPage: (paging) => listBulks(platform, caller.companyId, { ...query, ...paging }),
      }),
  });

  route({
    method: 'GET',
    url: `${BULK}/:bulkId`,
    summary: 'Read a bulk send and its progress',
    guard,
    answer: bulkSchema,
    handle: (call) => readBulk(platform, scopeOf(call)),
  });

  route({
    method: 'PUT',
    url: `${BULK}/:bulkId`,
    summary: "Replace a draft's mapping and options, and check its rows again",
    guard,
    body: bulkPlanSchema,
    answer: bulkSchema,
    async handle(call) {
      await planBulk(platform, scopeOf(call), call.body);
      return readBulk(platform, scopeOf(call));
    },
  });

  route({
    method: 'DELETE',
    url: `${BULK}/:bulkId`,
    summary: 'Delete one that is not sending. Its documents stay',
    guard,
    query: bulkDeletionSchema,
    answer: z.string(),
    async handle(call) {
      await discardBulk(platform, scopeOf(call), call.query.status);
      return 'Envío eliminado';
    },
  });

  route({
    method: 'GET',
    url: `${BULK}/:bulkId/rows`,
    summary: 'List its rows, each with its problems or its document',
    guard,
    query: bulkRowQuerySchema,
    answer: pageSchemaOf(bulkRowSchema),
    handle: (call) => listRows(platform, scopeOf(call), call.query),
  });

  route({
    method: 'GET',
    url: `${BULK}/:bulkId/rows/export`,
    summary: 'Download those rows as CSV',
    guard,
    query: z.extend(bulkRowQuerySchema, exportQueryShape),
    handle: (call) => exportRows(platform, scopeOf(call), call.query),
  });

  route({
    method: 'POST',
    url: `${BULK}/:bulkId/start`,
    summary: 'Start sending, or go on after a stop. Calling again changes nothing',
    guard,
    body: bulkStartSchema,
    answer: bulkSchema,
    async handle(call) {
      await startBulk(platform, scopeOf(call), { ...call.body, by: actorOf(call) });
      return readBulk(platform, scopeOf(call));
    },
  });

  route({
    method: 'POST',
    url: `${BULK}/:bulkId/stop`,
    summary: 'Send no further row',
    guard,
    answer: bulkSchema,
    async handle(call) {
      await stopBulk(platform, scopeOf(call));
      return readBulk(platform, scopeOf(call));
    },
  });
}
