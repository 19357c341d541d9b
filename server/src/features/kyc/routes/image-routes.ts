import { selfieImageSchema, sideSchema } from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import { parseInput } from '../../../platform/http/parse-input';
import type { Platform } from '../../../platform/platform';
import { downloadImage, readFaces } from '../reports/read-images';
import { downloadPdf, downloadReceipt } from '../reports/report-pdf';
import { actingOf, reportQuery, reviewerGuard, widgetOrCompanyGuard } from './callers';

/** FRONT or BACK, in either case. */
export const sideParams = z.object({ side: z.pipe(z.string().check(z.toLowerCase()), sideSchema) });

/** Each of these is recorded in the report's activity. */
export function addImageRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'identity');
  const guard = reviewerGuard(platform);

  route({
    method: 'GET',
    url: '/services/docs/:side',
    summary: "Download the card's FRONT or BACK",
    guard,
    query: reportQuery,
    handle(call) {
      const { side } = parseInput(sideParams, call.params);
      return downloadImage(platform, actingOf(call), { kind: side });
    },
  });

  route({
    method: 'GET',
    url: '/services/face',
    summary: 'Download the selfie that the verdict rests on',
    guard,
    query: reportQuery,
    handle: (call) => downloadImage(platform, actingOf(call), { kind: 'selfie' }),
  });

  route({
    method: 'GET',
    url: '/services/faces',
    summary: 'Read every selfie, with the frames of its challenge',
    guard,
    query: reportQuery,
    answer: z.array(selfieImageSchema),
    handle: (call) => readFaces(platform, actingOf(call)),
  });

  route({
    method: 'GET',
    url: '/services/address',
    summary: 'Download the proof of address',
    guard,
    query: reportQuery,
    handle: (call) => downloadImage(platform, actingOf(call), { kind: 'address' }),
  });

  route({
    method: 'GET',
    url: '/services/image/:imageId',
    summary: 'Download any image of a report',
    guard,
    query: reportQuery,
    handle: (call) => downloadImage(platform, actingOf(call), { id: call.params.imageId }),
  });

  route({
    method: 'GET',
    url: '/services/pdf',
    summary: 'Download the sealed PDF report',
    guard,
    query: reportQuery,
    handle: (call) => downloadPdf(platform, actingOf(call)),
  });

  route({
    method: 'GET',
    url: '/services/report/pdf',
    summary: 'The same. A widget token gets a receipt, with no verdict',
    guard: widgetOrCompanyGuard(platform),
    perMinute: 60,
    query: reportQuery,
    handle: (call) =>
      (call.caller.widget ? downloadReceipt : downloadPdf)(platform, actingOf(call)),
  });
}
