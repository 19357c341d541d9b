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
  const route = api(app, 'identity', 'reports');
  const guard = reviewerGuard(platform);

  route({
    method: 'POST',
    url: '/services/report',
    summary: 'Iniciar una verificación de identidad',
    isIdempotent: true,
    example: { email: 'ana@example.com', externalId: 'cliente-1042' },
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
    summary: 'Obtener un enlace nuevo. El reporte debe seguir en proceso',
    guard,
    query: reportQuery,
    body: z.pick(newReportSchema, { sendLink: true }),
    answer: startedReportSchema,
    handle: (call) => renewLink(platform, actingOf(call), call.body.sendLink),
  });

  route({
    method: 'GET',
    url: '/services/report',
    summary: 'Consultar un reporte. El token del widget lee solo sus pasos',
    guard: widgetOrCompanyGuard(platform),
    query: reportQuery,
    answer: z.union([reportSchema, widgetStateSchema]),
    handle: (call) => (call.caller.widget ? readState : readReport)(platform, actingOf(call)),
  });

  route({
    method: 'GET',
    url: '/services/report/events',
    summary:
      'Listar la actividad de un reporte. Lo más reciente va primero, y sigue ahí después de borrarlo',
    guard,
    query: z.extend(reportQuery, pageQuerySchema.shape),
    answer: pageSchemaOf(reportEventSchema),
    handle: (call) => readEvents(platform.db, actingOf(call), call.query),
  });

  route({
    method: 'GET',
    url: '/services/reports',
    summary:
      'Listar y buscar reportes. Los más recientes van primero. Sin `page`, responde un arreglo de hasta 1,000',
    guard,
    query: reportQuerySchema,
    answer: z.union([z.array(reportSummarySchema), pageSchemaOf(reportSummarySchema)]),
    async handle({ caller, query }) {
      const paging = query.page
        ? { page: query.page }
        : { page: 1, take: UNPAGED, countUpTo: UNPAGED };
      const found = await listReports(platform, caller.companyId, { ...query, ...paging });
      return query.page ? found : found.items;
    },
  });

  route({
    method: 'GET',
    url: '/services/reports/export',
    summary: 'Exportar los reportes a CSV',
    produces: 'text/csv',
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
