import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { VISION_WORKER_FILE, WORKER_FILE } from '../../paths';
import { MINUTE } from '../clock';
import { AppError, hasCode } from '../errors';
import type { Call, Outcome, TaskSet } from './run-task';
import type { VisionTasks } from './vision-worker';
import { safeEndOf } from './threads';
import type { Tasks } from './worker';

const TOO_SLOW = 'El archivo tardó demasiado en procesarse. Prueba con una versión más sencilla';
const HEAP_MEGABYTES = 1024;

/** Runs work off the main thread, under a time and a memory limit. */
interface Pool<Set extends TaskSet> {
  run<Task extends keyof Set>(
    task: Task,
    input: Parameters<Set[Task]>[0],
    /** Set for a file that anyone may have sent. */
    lane?: 'public',
  ): Promise<Awaited<ReturnType<Set[Task]>>>;
  /** Starts the threads that it keeps ready, which the first task would otherwise do. */
  warmUp(): void;
  close(): Promise<void>;
}

export type WorkerPool = Pool<Tasks>;
export type VisionPool = Pool<VisionTasks>;

interface PoolOptions {
  filename: string;
  minThreads: number;
  maxThreads: number;
  idleTimeout: number;
  maxWaiting: number;
  timeLimit: number;
}

function createPool<Set extends TaskSet>(options: PoolOptions): Pool<Set> {
  const { maxWaiting, timeLimit, ...threads } = options;
  let started: { pool: Piscina<Call<Set>, Outcome>; end: () => Promise<void> } | undefined;

  function start(): NonNullable<typeof started> {
    if (started) return started;
    const resourceLimits = { maxOldGenerationSizeMb: HEAP_MEGABYTES };
    const pool = new Piscina<Call<Set>, Outcome>({ ...threads, resourceLimits });
    return (started = { pool, end: safeEndOf(pool) });
  }

  // Calls wait here rather than in the pool, so that the time limit counts only their own work.
  const anyThread = pLimit(threads.maxThreads);
  // Anyone may send a file to verify, so that work never takes the last thread from signers.
  const spareThread = pLimit(Math.max(threads.maxThreads - 1, 1));

  async function execute(call: Call<Set>): Promise<Outcome> {
    const signal = AbortSignal.timeout(timeLimit);
    try {
      return await start().pool.run(call, { signal });
    } catch (cause) {
      if (signal.aborted) throw new AppError('file_too_complex', TOO_SLOW, { cause });
      const isTooBig = hasCode(cause, 'ERR_WORKER_OUT_OF_MEMORY');
      throw isTooBig ? new AppError('file_too_complex', undefined, { cause }) : cause;
    }
  }

  return {
    async run<Task extends keyof Set>(
      task: Task,
      input: unknown,
      lane?: 'public',
    ): Promise<Awaited<ReturnType<Set[Task]>>> {
      const isPublic = lane === 'public';
      if ((isPublic ? spareThread : anyThread).pendingCount >= maxWaiting) {
        throw new AppError('unavailable', undefined, { retryAfter: 5 });
      }
      const queued = (): Promise<Outcome> => anyThread(execute, { task, input });
      const outcome = await (isPublic ? spareThread(queued) : queued());
      if ('refusal' in outcome) throw new AppError(outcome.refusal.code, outcome.refusal.message);
      return outcome.result as Awaited<ReturnType<Set[Task]>>;
    },
    warmUp: () => void start(),
    close: async () => started?.end(),
  };
}

/** For PDFs, marks and spreadsheets. A server keeps one thread ready, and a command needs none. */
export function createWorkerPool({ timeLimit = MINUTE, minThreads = 1 } = {}): WorkerPool {
  return createPool({
    filename: WORKER_FILE,
    minThreads,
    maxThreads: Math.min(Math.max(availableParallelism(), 2), 4),
    idleTimeout: 5 * MINUTE,
    maxWaiting: 500,
    timeLimit,
  });
}

/** Each thread holds its own models, so there is none until one is needed, and it ends when idle. */
export function createVisionPool(): VisionPool {
  return createPool({
    filename: VISION_WORKER_FILE,
    minThreads: 0,
    maxThreads: Math.min(Math.max(availableParallelism() - 1, 1), 3),
    idleTimeout: 15 * MINUTE,
    maxWaiting: 40,
    timeLimit: 2 * MINUTE,
  });
}
