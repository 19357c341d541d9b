import {
  createdDocumentSchema,
  documentDetailsSchema,
  documentInputSchema,
  documentProgressSchema,
  documentQuerySchema,
  documentSummarySchema,
  exportQueryShape,
  inspectionSchema,
  LIMITS,
  pageSchemaOf,
  sendingToUserSchema,
  templateSendingSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { ownAnchorsOf } from '../../../evidence';
import { exportList } from '../../../platform/csv/export-list';
import { api } from '../../../platform/http/api';
import { parseInput, parseJsonField } from '../../../platform/http/parse-input';
import type { Platform } from '../../../platform/platform';
import { DOCUMENT_COLUMNS, listDocuments } from '../company/list-documents';
import { presentProgress } from '../company/present';
import { readDetails } from '../company/read-details';
import { sendDocument } from '../create/send-document';
import { loadDocument } from '../load-document';
import { downloadCurrent, downloadOriginal } from '../revisions/download-pdf';
import { sendingOf, sendTemplate } from '../templates/send-template';
import { creatorOf, scopeOf, senderGuard } from './company-call';

/** A company sends documents and reads them. */
export function addDocumentRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');
  const guard = senderGuard(platform);
  const { db } = platform;
  const anchors = ownAnchorsOf(platform.authority);

  route({
    method: 'POST',
    url: '/advanced-signature',
    summary: 'Send a PDF to be signed',
    guard,
    form: { file: 'file', maxBytes: LIMITS.pdfBytes, fields: { document: documentInputSchema } },
    answer: createdDocumentSchema,
    handle(call) {
      const { file, fields } = call.form;
      const input = parseInput(documentInputSchema, parseJsonField('document', fields.document));
      const { key, ...creator } = creatorOf(call);
      return sendDocument(platform, { ...creator, file, input }, key);
    },
  });

  route({
    method: 'POST',
    url: '/advanced-signature/template',
    summary: 'Send a template to these people, with these values',
    guard,
    body: z.object({ data: templateSendingSchema }),
    answer: createdDocumentSchema,
    handle: (call) => sendTemplate(platform, creatorOf(call), call.body.data),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/template/by/user',
    summary: 'Send a template to one person, who takes its first role',
    guard,
    body: sendingToUserSchema,
    answer: createdDocumentSchema,
    handle: (call) => sendTemplate(platform, creatorOf(call), sendingOf(call.body)),
  });

  route({
    method: 'POST',
    url: '/advanced-signature/inspect',
    summary: 'Check that a PDF can be sent, storing nothing',
    guard,
    form: { file: 'file', maxBytes: LIMITS.pdfBytes },
    answer: inspectionSchema,
    handle: ({ form }) => platform.workers.run('inspectUpload', { pdf: form.file.bytes, anchors }),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/all',
    summary: "List and search the company's documents, newest first",
    guard,
    query: documentQuerySchema,
    answer: pageSchemaOf(documentSummarySchema),
    handle: ({ caller, query }) => listDocuments(platform, caller.companyId, query),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/all/export',
    summary: 'Download that list as CSV',
    guard,
    query: z.extend(documentQuerySchema, exportQueryShape),
    handle: ({ caller, query }) =>
      exportList({
        name: 'documentos',
        timeZone: query.timeZone,
        columns: DOCUMENT_COLUMNS,
        keyOf: ({ id }) => id,
        readPage: (paging) => listDocuments(platform, caller.companyId, { ...query, ...paging }),
      }),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/document/:documentId/status',
    summary: 'Read where a document and its signers stand',
    guard,
    answer: documentProgressSchema,
    handle: async (call) => presentProgress(await loadDocument(db, scopeOf(call))),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/document/:documentId/details',
    summary: 'Read a document with its signers and audit trail',
    guard,
    answer: documentDetailsSchema,
    handle: (call) => readDetails(platform, scopeOf(call)),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/document/:documentId/file',
    summary: 'Download the PDF as it was uploaded',
    guard,
    handle: async (call) =>
      downloadOriginal(platform, (await loadDocument(db, scopeOf(call))).document),
  });

  route({
    method: 'GET',
    url: '/advanced-signature/document/:documentId/filled/file',
    summary: 'Download the newest revision, which at completion is the final PDF',
    guard,
    handle: async (call) =>
      downloadCurrent(platform, (await loadDocument(db, scopeOf(call))).document),
  });
}
