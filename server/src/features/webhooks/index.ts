import type { FastifyInstance } from 'fastify';
import type { Platform } from '../../platform/platform';
import { deliver } from './deliver';
import { firstTryQueue, retryQueue } from './queues';
import { addWebhookRoutes } from './routes';

export { emitEvent } from './emit-event';

export function addWebhooks(app: FastifyInstance, platform: Platform): void {
  addWebhookRoutes(app, platform);
  for (const queue of [firstTryQueue, retryQueue]) {
    platform.jobs.handle(queue, (job) => deliver(platform, job));
  }
}
