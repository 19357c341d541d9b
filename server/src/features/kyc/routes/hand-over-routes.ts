import {
  handOverSchema,
  phoneSchema,
  widgetAccessSchema,
  widgetStateSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import { anyone } from '../../../platform/http/guard';
import { parseInput } from '../../../platform/http/parse-input';
import type { Platform } from '../../../platform/platform';
import { finishHandOver, startHandOver } from '../widget/hand-over';
import { readState } from '../widget/read-state';
import { actingOf, reportQuery, widgetOrCompanyGuard } from './callers';

/** From a desktop to a phone. */
export function addHandOverRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'identity');
  const guard = widgetOrCompanyGuard(platform);

  route({
    method: 'GET',
    url: '/services/mobile/generate',
    summary: 'Get a link that opens the widget once, on another device',
    guard,
    query: reportQuery,
    answer: handOverSchema,
    handle: (call) =>
      startHandOver(platform, actingOf(call), { tokenExpiresAt: call.caller.widget?.expiresAt }),
  });

  route({
    method: 'GET',
    url: '/services/mobile/generate/:phone',
    summary: 'The same, and send it by SMS',
    guard,
    perMinute: 30,
    query: reportQuery,
    answer: handOverSchema,
    handle(call) {
      const { phone } = parseInput(z.object({ phone: phoneSchema }), call.params);
      const tokenExpiresAt = call.caller.widget?.expiresAt;
      return startHandOver(platform, actingOf(call), { tokenExpiresAt, phone });
    },
  });

  route({
    method: 'GET',
    url: '/otp/verify/time_key/:code',
    summary: "Exchange that link's code for a widget token",
    guard: anyone,
    perMinute: 60,
    answer: widgetAccessSchema,
    handle: ({ params, client }) => finishHandOver(platform, params.code, client.ip),
  });

  route({
    method: 'GET',
    url: '/mobile/data',
    summary: 'Follow what the other device does',
    guard,
    query: reportQuery,
    answer: widgetStateSchema,
    handle: (call) => readState(platform, actingOf(call)),
  });
}
