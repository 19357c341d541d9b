import {
  erasedSchema,
  recaptureSchema,
  reportSchema,
  reviewInputSchema,
  startedReportSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { eraseReport } from '../reports/erase-report';
import { readReport } from '../reports/read-report';
import {
  askForRecapture,
  endReport,
  invalidateReport,
  reviewReport,
} from '../reports/review-report';
import { actingOf, reportQuery, reviewerGuard } from './callers';

/** What a company decides about a report. */
export function addReviewRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'identity');
  const guard = reviewerGuard(platform);

  route({
    method: 'POST',
    url: '/services/report/review',
    summary: 'Approve or reject a finished report',
    guard,
    query: reportQuery,
    body: reviewInputSchema,
    answer: reportSchema,
    async handle(call) {
      await reviewReport(platform, actingOf(call), call.body);
      return readReport(platform, actingOf(call));
    },
  });

  route({
    method: 'POST',
    url: '/services/report/recapture',
    summary: 'Open a finished report again, and ask the person for a new capture',
    guard,
    query: reportQuery,
    body: recaptureSchema,
    answer: startedReportSchema,
    handle: (call) => askForRecapture(platform, actingOf(call), call.body),
  });

  route({
    method: 'POST',
    url: '/services/report/complete',
    summary: 'End a report as it stands',
    guard,
    query: reportQuery,
    answer: reportSchema,
    async handle(call) {
      await endReport(platform, actingOf(call));
      return readReport(platform, actingOf(call));
    },
  });

  route({
    method: 'DELETE',
    url: '/services/invalidate',
    summary: 'Invalidate a report. It stays readable, and lets nobody sign',
    guard,
    query: reportQuery,
    answer: z.string(),
    async handle(call) {
      await invalidateReport(platform, actingOf(call));
      return 'Report invalidated successfully';
    },
  });

  route({
    method: 'DELETE',
    url: '/services/report',
    summary: 'Erase a report, or hide it while a signature needs it kept',
    guard,
    query: reportQuery,
    answer: erasedSchema,
    handle: (call) => eraseReport(platform, actingOf(call)),
  });
}
