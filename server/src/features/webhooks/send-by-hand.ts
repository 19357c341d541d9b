import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { WebhookDelivery } from '@rubrica/shared/contracts';
import { and, eq, ne } from 'drizzle-orm';
import { DAY, later } from '../../platform/clock';
import { AppError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { recordAttempt } from './deliver';
import { findDelivery, presentDelivery } from './delivery-log';
import { newDelivery } from './emit-event';
import { readEndpoint, type Endpoint } from './endpoint';
import { postEvent } from './post-event';
import { retryQueue } from './queues';
import { deliveries } from './tables';

async function requireEndpoint(
  platform: Platform,
  companyId: string,
): Promise<Endpoint & { url: string }> {
  const { url, secrets } = await readEndpoint(platform, companyId);
  if (url === null) throw new AppError('webhook_missing');
  return { url, secrets };
}

/** Tries once, now, and answers with what came of it. */
export async function sendTest(platform: Platform, companyId: string): Promise<WebhookDelivery> {
  const endpoint = await requireEndpoint(platform, companyId);
  const event = { companyId, type: 'webhook.test', data: { id: null } } as const;
  const now = platform.clock();
  const row = { ...newDelivery(event, now), retryUntil: now };
  const attempt = await postEvent(platform, endpoint, row);
  await platform.db.insert(deliveries).values(row);
  await recordAttempt(platform, row.id, attempt, { isLast: true });
  return presentDelivery(await findDelivery(platform, companyId, row.id));
}

/** The same body under the same id, now, to the current address. */
export async function replay(
  platform: Platform,
  companyId: string,
  deliveryId: string,
): Promise<WebhookDelivery> {
  const row = await findDelivery(platform, companyId, deliveryId);
  const endpoint = await requireEndpoint(platform, companyId);
  await recordAttempt(platform, row.id, await postEvent(platform, endpoint, row));
  return presentDelivery(await findDelivery(platform, companyId, row.id));
}

/** After an outage of more than a day: gives every event that ran out of tries another day. */
export async function replayFailed(platform: Platform, companyId: string): Promise<number> {
  await requireEndpoint(platform, companyId);
  const now = platform.clock();
  const isFailed = and(
    eq(deliveries.companyId, companyId),
    eq(deliveries.state, 'failed'),
    ne(deliveries.type, 'webhook.test'),
  );
  const failed = await platform.db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(isFailed)
    .orderBy(deliveries.createdAt);

  for (const { id } of failed) {
    await platform.db.transaction(async (tx) => {
      const [row] = await tx
        .update(deliveries)
        .set({ state: 'retrying', nextAttemptAt: now, retryUntil: later(now, DAY) })
        .where(and(isFailed, eq(deliveries.id, id)))
        .returning();
      if (!row) return;
      await platform.jobs.enqueue(tx, retryQueue, { companyId, deliveryId: id, turn: row.turn });
    });
    await yieldTurn();
  }
  return failed.length;
}
