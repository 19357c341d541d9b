import {
  exportQueryShape,
  pageSchemaOf,
  webhookConfigSchema,
  webhookDeliverySchema,
  webhookInputSchema,
  webhookQuerySchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { exportList } from '../../platform/csv/export-list';
import { api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { companyGuard } from '../accounts';
import { DELIVERY_COLUMNS, listDeliveries } from './delivery-log';
import { readConfig, rotateSecret, saveEndpoint } from './endpoint';
import { replay, replayFailed, sendTest } from './send-by-hand';

const WEBHOOK = '/company/config/signature-webhook';
/** For the calls that make this server reach out at once. */
const PER_MINUTE = 120;

export function addWebhookRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'contracts');
  const guard = companyGuard(platform, ['admin']);

  route({
    method: 'GET',
    url: WEBHOOK,
    summary: "Read the webhook's address and secret",
    guard,
    answer: webhookConfigSchema,
    handle: ({ caller }) => readConfig(platform, caller.companyId),
  });

  route({
    method: 'PUT',
    url: WEBHOOK,
    summary: "Set the webhook's address. A blank one turns deliveries off",
    guard,
    perMinute: PER_MINUTE,
    body: webhookInputSchema,
    answer: webhookConfigSchema,
    handle: ({ caller, body }) => saveEndpoint(platform, caller.companyId, body),
  });

  route({
    method: 'POST',
    url: `${WEBHOOK}/secret/rotate`,
    summary: 'Replace the secret. The old one also signs for a day',
    guard,
    answer: webhookConfigSchema,
    handle: ({ caller }) => rotateSecret(platform, caller.companyId),
  });

  route({
    method: 'POST',
    url: `${WEBHOOK}/test`,
    summary: 'Send a `webhook.test` event once, and answer with the result',
    guard,
    perMinute: PER_MINUTE,
    answer: webhookDeliverySchema,
    handle: ({ caller }) => sendTest(platform, caller.companyId),
  });

  route({
    method: 'GET',
    url: `${WEBHOOK}/deliveries`,
    summary: 'List the deliveries of the last 30 days, newest first',
    guard,
    query: webhookQuerySchema,
    answer: pageSchemaOf(webhookDeliverySchema),
    handle: ({ caller, query }) => listDeliveries(platform, caller.companyId, query),
  });

  route({
    method: 'GET',
    url: `${WEBHOOK}/deliveries/export`,
    summary: 'Download that list as CSV',
    guard,
    query: z.extend(webhookQuerySchema, exportQueryShape),
    handle: ({ caller, query }) =>
      exportList({
        name: 'webhooks',
        timeZone: query.timeZone,
        columns: DELIVERY_COLUMNS,
        keyOf: ({ id }) => id,
        readPage: (paging) => listDeliveries(platform, caller.companyId, { ...query, ...paging }),
      }),
  });

  route({
    method: 'POST',
    url: `${WEBHOOK}/deliveries/:deliveryId/replay`,
    summary: 'Send an event again under the same id, and answer with the result',
    guard,
    perMinute: PER_MINUTE,
    answer: webhookDeliverySchema,
    handle: ({ caller, params }) => replay(platform, caller.companyId, params.deliveryId),
  });

  route({
    method: 'POST',
    url: `${WEBHOOK}/deliveries/replay-failed`,
    summary: 'Queue again every event that ran out of tries',
    guard,
    answer: z.object({ queued: z.number() }),
    handle: async ({ caller }) => ({ queued: await replayFailed(platform, caller.companyId) }),
  });
}
