import {
  newReportSchema,
  pageQuerySchema,
  pageSchemaOf,
  reportEventSchema,
  reportFiltersSchema,
  reportQuerySchema,
  reportSchema,
  reportSummarySchema,
  startedReportSchema,
  widgetStateSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { exportList } from '../../../platform/csv/export-list';
import { api } from '../../../platform/http/api';
import { idempotencyKeyOf } from '../../../platform/idempotency/create-once';
import type { Platform } from '../../../platform/platform';
import { readEvents } from '../events';
import { listReports, REPORT_COLUMNS } from '../reports/list-reports';
import { readReport } from '../reports/read-report';
import { renewLink, startReport } from '../reports/start-report';
import { readState } from '../widget/read-state';
import { actingOf, actorOf, reportQuery, reviewerGuard, widgetOrCompanyGuard } from './callers';

/** What a caller that asks for no page gets at most. */
const UNPAGED = 1000;

export function addReportRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'identity');
  const guard = reviewerGuard(platform);

  route({
    method: 'POST',
    url: '/services/report',
    summary: 'Start a verification',
    guard,
    body: newReportSchema,
    answer: startedReportSchema,
    handle(call) {
      const { companyId } = call.caller;
      const key = idempotencyKeyOf(call.request);
      return startReport(platform, { companyId, by: actorOf(call), key }, call.body);
    },
  });

  route({
    method: 'POST',
    url: '/services/report/link',
    summary: 'Get a fresh link for a report in progress',
    guard,
    query: reportQuery,
    body: z.pick(newReportSchema, { sendLink: true }),
    answer: startedReportSchema,
    handle: (call) => renewLink(platform, actingOf(call), call.body.sendLink),
  });

  route({
    method: 'GET',
    url: '/services/report',
    summary: 'Read a report. A widget token reads only its steps',
    guard: widgetOrCompanyGuard(platform),
    query: reportQuery,
    answer: z.union([reportSchema, widgetStateSchema]),
    handle: (call) => (call.caller.widget ? readState : readReport)(platform, actingOf(call)),
  });

  route({
    method: 'GET',
    url: '/services/report/events',
    summary: "List a report's activity, newest first, also after it is erased",
    guard,
    query: z.extend(reportQuery, pageQuerySchema.shape),
    answer: pageSchemaOf(reportEventSchema),
    handle: (call) => readEvents(platform.db, actingOf(call), call.query),
  });

  route({
    method: 'GET',
    url: '/services/reports',
    summary: 'List reports, newest first. Without `page`, a plain array of up to 1,000',
    guard,
    query: reportQuerySchema,
    answer: z.union([z.array(reportSummarySchema), pageSchemaOf(reportSummarySchema)]),
    async handle({ caller, query }) {
      const paging = query.page ? { page: query.page } : { page: 1, take: UNPAGED };
      const found = await listReports(platform, caller.companyId, { ...query, ...paging });
      return query.page ? found : found.items;
    },
  });

  route({
    method: 'GET',
    url: '/services/reports/export',
    summary: 'Download the list as CSV',
    guard,
    query: reportFiltersSchema,
    handle: ({ caller, query }) =>
      exportList({
        name: 'reportes',
        timeZone: query.timeZone,
        columns: REPORT_COLUMNS,
        keyOf: ({ id }) => id,
        readPage: (paging) => listReports(platform, caller.companyId, { ...query, ...paging }),
      }),
  });
}
