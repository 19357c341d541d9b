import type { ErrorCode } from '@rubrica/shared/contracts';
import { hasCode } from './errors';
import type { Attempt, Queue } from './jobs';
import type { Platform } from './platform';

type HandleQueue = <Data extends object>(
  queue: Queue<Data>,
  work: (platform: Platform, data: Data, attempt: Attempt) => Promise<void>,
) => void;

/** Gives a feature's queues their work. A job that fails with a code of `gone` has nothing left to do. */
export function jobHandler(platform: Platform, gone: ErrorCode[]): HandleQueue {
  return (queue, work) =>
    platform.jobs.handle(queue, (data, attempt) =>
      work(platform, data, attempt).catch((error: unknown) => {
        if (!gone.some((code) => hasCode(error, code))) throw error;
      }),
    );
}
