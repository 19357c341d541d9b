import {
  exportQueryShape,
  LIMITS,
  pageSchemaOf,
  searchQuerySchema,
  templateEditSchema,
  templateInputSchema,
  templateSchema,
  templateSummarySchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { exportList } from '../../../platform/csv/export-list';
import { api } from '../../../platform/http/api';
import { Download } from '../../../platform/http/download';
import { parseInput, parseJsonField } from '../../../platform/http/parse-input';
import { idempotencyKeyOf } from '../../../platform/idempotency/create-once';
import type { Platform } from '../../../platform/platform';
import type { CompanyCaller } from '../../accounts';
import { openTemplate, type TemplateScope } from '../templates/find-template';
import { listTemplates, readTemplate, TEMPLATE_COLUMNS } from '../templates/read-templates';
import {
  createTemplate,
  deleteTemplate,
  duplicateTemplate,
  editTemplate,
} from '../templates/save-template';
import { senderGuard } from './company-call';

const TEMPLATES = '/advanced-signature-templates';
const PDF_PART = { file: 'document', maxBytes: LIMITS.pdfBytes };
const idSchema = z.object({ id: z.string() });

function scopeOf(call: { caller: CompanyCaller; params: { templateId: string } }): TemplateScope {
  return { companyId: call.caller.companyId, templateId: call.params.templateId };
}

export function addTemplateRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');
  const guard = senderGuard(platform);

  for (const url of [TEMPLATES, `${TEMPLATES}/by/company`]) {
    route({
      method: 'GET',
      url,
      summary: "List and search the company's templates, newest first",
      guard,
      query: searchQuerySchema,
      answer: pageSchemaOf(templateSummarySchema),
      handle: ({ caller, query }) => listTemplates(platform, caller.companyId, query),
    });
  }

  route({
    method: 'GET',
    url: `${TEMPLATES}/export`,
    summary: 'Download that list as CSV',
    guard,
    query: z.extend(searchQuerySchema, exportQueryShape),
    handle: ({ caller, query }) =>
      exportList({
        name: 'templates',
        timeZone: query.timeZone,
        columns: TEMPLATE_COLUMNS,
        keyOf: ({ id }) => id,
        readPage: (paging) => listTemplates(platform, caller.companyId, { ...query, ...paging }),
      }),
  });

  route({
    method: 'POST',
    url: TEMPLATES,
    summary: 'Create a template from a PDF and its layout',
    guard,
    form: { ...PDF_PART, fields: { template: templateInputSchema } },
    answer: idSchema,
    async handle({ caller: { companyId }, form: { file, fields }, request }) {
      const input = parseInput(templateInputSchema, parseJsonField('template', fields.template));
      const key = idempotencyKeyOf(request);
      return { id: await createTemplate(platform, { companyId, file, input, key }) };
    },
  });

  route({
    method: 'GET',
    url: `${TEMPLATES}/:templateId`,
    summary: 'Read a template',
    guard,
    answer: templateSchema,
    handle: (call) => readTemplate(platform, scopeOf(call)),
  });

  route({
    method: 'GET',
    url: `${TEMPLATES}/:templateId/document`,
    summary: "Download a template's PDF",
    guard,
    async handle(call) {
      const { template, pdf } = await openTemplate(platform, scopeOf(call));
      return new Download(pdf, 'application/pdf', { filename: template.fileName });
    },
  });

  route({
    method: 'PUT',
    url: `${TEMPLATES}/:templateId`,
    summary: 'Replace the layout, and the PDF if one is sent. Documents already sent do not change',
    guard,
    form: { ...PDF_PART, isOptional: true, fields: { template: templateEditSchema } },
    answer: templateSchema,
    async handle(call) {
      const { file: upload, fields } = call.form;
      const given = call.request.isMultipart()
        ? parseJsonField('template', fields.template)
        : call.request.body;
      const edit = parseInput(templateEditSchema, given);
      await editTemplate(platform, scopeOf(call), { upload, edit });
      return readTemplate(platform, scopeOf(call));
    },
  });

  route({
    method: 'POST',
    url: `${TEMPLATES}/:templateId/duplicate`,
    summary: 'Copy a template',
    guard,
    answer: idSchema,
    handle: async (call) => ({
      id: await duplicateTemplate(platform, scopeOf(call), idempotencyKeyOf(call.request)),
    }),
  });

  route({
    method: 'DELETE',
    url: `${TEMPLATES}/:templateId`,
    summary: 'Delete a template. Documents already sent do not change',
    guard,
    answer: z.string(),
    async handle(call) {
      await deleteTemplate(platform, scopeOf(call));
      return 'Template eliminado';
    },
  });
}
