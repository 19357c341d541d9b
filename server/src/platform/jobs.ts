import { sql } from 'drizzle-orm';
import { fromDrizzle, PgBoss, type JobResult, type JobWithMetadata } from 'pg-boss';
import type { Database, Db } from './database/database';
import type { Log } from './log';

export interface Attempt {
  /** Counts from 1. */
  number: number;
  isLast: boolean;
}

/** Names a queue and its data. A job may run twice, so its handler must be safe to repeat. */
export interface Queue<Data extends object> {
  name: string;
  /** The wait between tries doubles, up to five minutes. */
  retries: number;
  /** How many of its jobs one process runs together. The default is four. */
  atOnce?: number;
  /** Never set: it only carries the type. */
  data?: Data;
}

export type Handler<Data> = (data: Data, attempt: Attempt) => Promise<void>;

export interface Jobs {
  /** Commits or rolls back with `tx`. */
  enqueue<Data extends object>(tx: Db, queue: Queue<Data>, data: Data, at?: Date): Promise<void>;
  /** Every queue is declared before `start`. */
  handle<Data extends object>(queue: Queue<Data>, handler: Handler<Data>): void;
  start(): Promise<void>;
  stop(): Promise<void>;
}

const TEN_YEARS_IN_SECONDS = 10 * 365 * 24 * 60 * 60;

const QUEUE_OPTIONS = {
  notify: true,
  retryDelay: 1,
  retryBackoff: true,
  retryDelayMax: 300,
  heartbeatSeconds: 60,
  retentionSeconds: TEN_YEARS_IN_SECONDS,
  deleteAfterSeconds: 3600,
};

const WORK_OPTIONS = {
  burstWhenBatchFull: true,
  // New jobs wake the worker at once; polling is for retries and for jobs set for later.
  notifyPollingIntervalSeconds: 2,
  includeMetadata: true,
  perJobResults: true,
} as const;

export function createJobs(database: Database, log: Log): Jobs {
  const boss = new PgBoss({ ...database.jobConnection, schedule: false, useListenNotify: true });
  boss.on('error', (err) => log.error({ err }, 'job queue failed'));
  const declared: { queue: Queue<object>; work: () => Promise<unknown> }[] = [];

  async function run<Data>(job: JobWithMetadata<Data>, handler: Handler<Data>): Promise<JobResult> {
    const attempt = { number: job.retryCount + 1, isLast: job.retryCount >= job.retryLimit };
    try {
      await handler(job.data, attempt);
      return { id: job.id, status: 'completed' };
    } catch (err) {
      log.error({ err, queue: job.name, job: job.id, attempt: attempt.number }, 'job failed');
      return { id: job.id, status: 'failed' };
    }
  }

  return {
    async enqueue(tx, queue, data, at) {
      await boss.send(queue.name, data, {
        db: fromDrizzle(tx, sql),
        retryLimit: queue.retries,
        startAfter: at,
      });
    },

    handle<Data extends object>(queue: Queue<Data>, handler: Handler<Data>) {
      const options = { ...WORK_OPTIONS, batchSize: queue.atOnce ?? 4 };
      const work = (): Promise<string> =>
        boss.work(queue.name, options, (jobs: JobWithMetadata<Data>[]) =>
          Promise.all(jobs.map((job) => run(job, handler))),
        );
      declared.push({ queue, work });
    },

    async start() {
      await boss.start();
      for (const { queue } of declared) await boss.createQueue(queue.name, QUEUE_OPTIONS);
      if (database.isExclusive) {
        await database.db.execute(
          sql`update pgboss.job set state = 'retry' where state = 'active'`,
        );
      }
      for (const { work } of declared) await work();
    },

    stop: () => boss.stop({ graceful: true, timeout: 15_000 }),
  };
}
