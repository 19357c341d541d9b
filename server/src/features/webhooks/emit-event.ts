import type { WebhookType } from '@rubrica/shared/contracts';
import { and, eq, isNotNull, lt } from 'drizzle-orm';
import { DAY, later } from '../../platform/clock';
import { newId } from '../../platform/crypto/digest';
import type { Db } from '../../platform/database/database';
import type { Jobs } from '../../platform/jobs';
import { firstTryQueue } from './queues';
import { deliveries, endpoints, type DeliveryRow } from './tables';

const LOG_LIFE = 30 * DAY;

export interface WebhookEvent {
  companyId: string;
  type: WebhookType;
  data: { id: string | null };
}

export function newDelivery({ companyId, type, data }: WebhookEvent, now: Date): DeliveryRow {
  return {
    id: `msg_${newId()}`,
    companyId,
    type,
    subjectId: data.id,
    body: JSON.stringify({ type, timestamp: now.toISOString(), data }),
    state: 'pending',
    attempts: [],
    turn: 0,
    nextAttemptAt: now,
    retryUntil: later(now, DAY),
    createdAt: now,
  };
}

/** Commits with the change that it tells of. A company with no webhook stores nothing. */
export async function emitEvent(
  { tx, jobs, now }: { tx: Db; jobs: Jobs; now: Date },
  event: WebhookEvent,
): Promise<void> {
  const { companyId } = event;
  const isListening = and(eq(endpoints.companyId, companyId), isNotNull(endpoints.encryptedUrl));
  if ((await tx.$count(endpoints, isListening)) === 0) return;

  const row = newDelivery(event, now);
  await tx.insert(deliveries).values(row);
  await jobs.enqueue(tx, firstTryQueue, { companyId, deliveryId: row.id, turn: row.turn });
}

export async function pruneLog(db: Db, companyId: string, now: Date): Promise<void> {
  const isOld = lt(deliveries.retryUntil, later(now, -LOG_LIFE));
  const cannotBeNewer = lt(deliveries.createdAt, later(now, -LOG_LIFE));
  await db.delete(deliveries).where(and(eq(deliveries.companyId, companyId), cannotBeNewer, isOld));
}
