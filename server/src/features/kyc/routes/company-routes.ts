import {
  kycSettingsSchema,
  widgetCompanySchema,
  widgetThemeSchema,
  type WidgetCompany,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { memberGuard, readLogo } from '../../accounts';
import { readSettings, saveSettings } from '../settings';
import { readWidgetCompany } from '../widget/read-state';
import { reportQuery, reviewerGuard, widgetOrCompanyGuard, actingOf } from './callers';

/** What the widget knows of a company, and the company's settings for it. */
export function addCompanyRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'identity');
  const guard = widgetOrCompanyGuard(platform);

  function companyOf(call: Parameters<typeof actingOf>[0]): Promise<WidgetCompany> {
    const hasReport = call.caller.widget ?? call.query.report;
    return readWidgetCompany(platform, hasReport ? actingOf(call) : call.caller);
  }

  route({
    method: 'GET',
    url: '/widget/company',
    summary: 'Read all that the widget shows of the company',
    guard,
    query: reportQuery,
    answer: widgetCompanySchema,
    handle: companyOf,
  });

  route({
    method: 'GET',
    url: '/origin/company',
    summary: 'Read the origins that may embed the widget',
    guard,
    query: reportQuery,
    answer: z.pick(widgetCompanySchema, { origin: true }),
    handle: companyOf,
  });

  route({
    method: 'GET',
    url: '/steps/company',
    summary: 'Read the steps',
    guard,
    query: reportQuery,
    answer: z.pick(widgetCompanySchema, { steps: true }),
    handle: companyOf,
  });

  route({
    method: 'GET',
    url: '/theme/company',
    summary: "Read the widget's colours",
    guard,
    query: reportQuery,
    answer: widgetThemeSchema,
    handle: async (call) => (await companyOf(call)).theme,
  });

  route({
    method: 'GET',
    url: '/logo/image',
    summary: "Download the company's logo",
    guard,
    handle: ({ caller }) => readLogo(platform, caller.companyId),
  });

  route({
    method: 'GET',
    url: '/services/keys/valid',
    summary: 'Check a key pair. A wrong one is a 401',
    guard: reviewerGuard(platform),
    answer: z.object({ valid: z.literal(true) }),
    handle: () => Promise.resolve({ valid: true as const }),
  });

  route({
    method: 'GET',
    url: '/company/kyc',
    summary: 'Read the privacy notice and the retention period',
    guard: reviewerGuard(platform),
    answer: kycSettingsSchema,
    handle: ({ caller }) => readSettings(platform.db, caller.companyId),
  });

  route({
    method: 'PUT',
    url: '/company/kyc',
    summary: 'Set them',
    guard: memberGuard(platform, ['admin']),
    body: kycSettingsSchema,
    answer: kycSettingsSchema,
    async handle({ caller, body }) {
      await saveSettings(platform, caller.companyId, body);
      return body;
    },
  });
}
