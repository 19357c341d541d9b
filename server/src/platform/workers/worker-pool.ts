import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { WORKER_FILE } from '../../paths';
import { MINUTE } from '../clock';
import { AppError, hasCode } from '../errors';
import type { Call, Outcome, Tasks } from './worker';

const THREADS = Math.min(Math.max(availableParallelism(), 2), 4);
const HEAP_MEGABYTES = 1024;
const MAX_WAITING = 500;

type ResultOf<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

/** Runs PDF and image work off the main thread, under a time and a memory limit. */
export interface WorkerPool {
  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    /** Set for a file that anyone may have sent. */
    lane?: 'public',
  ): Promise<ResultOf<Task>>;
  close(): Promise<void>;
}

export function createWorkerPool(timeLimit = MINUTE): WorkerPool {
  const pool = new Piscina<Call, Outcome>({
    filename: WORKER_FILE,
    minThreads: 1,
    maxThreads: THREADS,
    idleTimeout: 5 * MINUTE,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  // Calls wait here rather than in the pool, so that the time limit counts only their own work.
  const anyThread = pLimit(THREADS);
  // Anyone may send a file to verify, so that work never takes the last thread from signers.
  const spareThread = pLimit(THREADS - 1);

  async function execute(call: Call): Promise<Outcome> {
    const signal = AbortSignal.timeout(timeLimit);
    try {
      return await pool.run(call, { signal });
    } catch (cause) {
      const hitLimit = signal.aborted || hasCode(cause, 'ERR_WORKER_OUT_OF_MEMORY');
      throw hitLimit ? new AppError('file_too_complex', undefined, { cause }) : cause;
    }
  }

  return {
    async run<Task extends keyof Tasks>(
      task: Task,
      input: unknown,
      lane?: 'public',
    ): Promise<ResultOf<Task>> {
      const isPublic = lane === 'public';
      if ((isPublic ? spareThread : anyThread).pendingCount >= MAX_WAITING) {
        throw new AppError('unavailable', undefined, { retryAfter: 5 });
      }
      const queued = (): Promise<Outcome> => anyThread(execute, { task, input });
      const outcome = await (isPublic ? spareThread(queued) : queued());
      if ('refusal' in outcome) throw new AppError(outcome.refusal.code, outcome.refusal.message);
      return outcome.result as ResultOf<Task>;
    },
    close: () => pool.destroy(),
  };
}
