import type { WebhookAttempt } from '@rubrica/shared/contracts';
import { and, desc, eq, gt, ne } from 'drizzle-orm';
import { HOUR, later, MINUTE, SECOND } from '../../platform/clock';
import type { Db } from '../../platform/database/database';
import type { Platform } from '../../platform/platform';
import { pruneLog } from './emit-event';
import { readEndpoint } from './endpoint';
import { postEvent } from './post-event';
import { retryQueue, type DeliveryJob } from './queues';
import { deliveries, type DeliveryRow } from './tables';

const ATTEMPTS_KEPT = 50;
const SLOW = 2 * SECOND;
const WOKEN_AT_ONCE = 50;

/** 1, 2, 4… seconds, and then an hour: about 36 tries in a day. */
export function backOff(failures: number): number {
  return Math.min(2 ** (failures - 1) * SECOND, HOUR);
}

async function planTry(platform: Platform, tx: Db, row: DeliveryRow, wait: number): Promise<void> {
  const { id: deliveryId, companyId } = row;
  const turn = row.turn + 1;
  const nextAttemptAt = later(platform.clock(), wait);
  await tx
    .update(deliveries)
    .set({ state: 'retrying', turn, nextAttemptAt })
    .where(eq(deliveries.id, deliveryId));
  const at = wait > 0 ? nextAttemptAt : undefined;
  await platform.jobs.enqueue(tx, retryQueue, { companyId, deliveryId, turn }, at);
}

/** A receiver that is back need not wait out the others' hour. Each that gets through wakes more. */
async function wakeOthers(platform: Platform, tx: Db, companyId: string): Promise<void> {
  const sleeping = await tx
    .select()
    .from(deliveries)
    .where(
      and(
        eq(deliveries.companyId, companyId),
        eq(deliveries.state, 'retrying'),
        gt(deliveries.nextAttemptAt, later(platform.clock(), MINUTE)),
      ),
    )
    .orderBy(deliveries.createdAt)
    .limit(WOKEN_AT_ONCE)
    .for('update', { skipLocked: true });
  for (const row of sleeping) await planTry(platform, tx, row, 0);
}

/** Stores what came of a try, and plans the next one if there is to be any. */
export function recordAttempt(
  platform: Platform,
  deliveryId: string,
  attempt: WebhookAttempt,
  { isLast = false } = {},
): Promise<void> {
  const isThis = eq(deliveries.id, deliveryId);
  return platform.db.transaction(async (tx) => {
    const [row] = await tx.select().from(deliveries).where(isThis).for('update');
    if (!row) return;
    const attempts = [...row.attempts, attempt].slice(-ATTEMPTS_KEPT);
    const hasArrived = attempt.problem === null;
    // A replay that fails does not undo a delivery that went through.
    const state = hasArrived || row.state === 'delivered' ? 'delivered' : 'failed';
    await tx
      .update(deliveries)
      .set({ attempts, state, turn: row.turn + 1, nextAttemptAt: null })
      .where(isThis);

    if (state === 'failed' && !isLast && platform.clock() < row.retryUntil) {
      await planTry(platform, tx, row, backOff(attempts.length));
    }
    const showsRecovery = row.state !== 'pending' || row.type === 'webhook.test';
    if (hasArrived && showsRecovery) await wakeOthers(platform, tx, row.companyId);
  });
}

async function wasSlowLastTime({ db }: Platform, companyId: string): Promise<boolean> {
  const [last] = await db
    .select({ attempts: deliveries.attempts })
    .from(deliveries)
    .where(and(eq(deliveries.companyId, companyId), ne(deliveries.state, 'pending')))
    .orderBy(desc(deliveries.createdAt))
    .limit(1);
  return (last?.attempts.at(-1)?.milliseconds ?? 0) > SLOW;
}

/** A receiver that hangs holds up other companies' new events once, and then no more. */
export async function deliverFirst(platform: Platform, job: DeliveryJob): Promise<void> {
  if (!(await wasSlowLastTime(platform, job.companyId))) return deliver(platform, job);
  await platform.jobs.enqueue(platform.db, retryQueue, job);
}

export async function deliver(platform: Platform, job: DeliveryJob): Promise<void> {
  const { db, clock } = platform;
  const [row] = await db
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.id, job.deliveryId), eq(deliveries.companyId, job.companyId)));
  if (row?.turn !== job.turn) return;

  const { url, secrets } = await readEndpoint(platform, job.companyId);
  if (url === null) {
    const problem = 'El webhook se desactivó antes de entregarlo';
    const attempt = { time: clock().toISOString(), status: null, problem, milliseconds: 0 };
    return recordAttempt(platform, row.id, attempt, { isLast: true });
  }
  await recordAttempt(platform, row.id, await postEvent(platform, { url, secrets }, row));
  await pruneLog(db, job.companyId, clock());
}
