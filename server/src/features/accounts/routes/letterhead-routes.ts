import { LIMITS } from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { readLetterhead, saveLetterhead } from '../companies/company-letterhead';
import { companyGuard } from '../guards';

export function addLetterheadRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');
  const url = '/company/config/letterhead';
  const guard = companyGuard(platform, ['admin']);

  route({
    method: 'GET',
    url,
    summary: "Download the company's letterhead",
    guard,
    handle: ({ caller }) => readLetterhead(platform, caller.companyId),
  });

  route({
    method: 'PUT',
    url,
    summary: "Make a PDF's first page the background of evidence sheets",
    guard,
    form: { file: 'file', maxBytes: LIMITS.letterheadBytes },
    answer: z.string(),
    async handle({ caller, form }) {
      await saveLetterhead(platform, caller.companyId, form.file.bytes);
      return 'Hoja membretada guardada';
    },
  });

  route({
    method: 'DELETE',
    url,
    summary: 'Remove the letterhead',
    guard,
    answer: z.string(),
    async handle({ caller }) {
      await saveLetterhead(platform, caller.companyId, null);
      return 'Hoja membretada eliminada';
    },
  });
}
