import { setImmediate as yieldTurn, setTimeout as sleep } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import pLimit from 'p-limit';
import { SECOND } from '../clock';
import type { Log } from '../log';
import { DatabaseOutage } from '../outage';
import { checkSpace } from '../storage/free-space';
import { startPglite } from './start-pglite';
import { watchCrash } from './watch-crash';

export interface LastingPglite extends Pick<PGlite, 'query' | 'exec' | 'transaction' | 'close'> {
  listen(channel: string, notify: (payload: string) => void): Promise<() => Promise<void>>;
}

/** A PGlite that starts again after a crash, once the disk has room, and recovers from its log. */
export async function keepPgliteUp(folder: string, log: Log): Promise<LastingPglite> {
  const listeners = new Set<Parameters<LastingPglite['listen']>>();
  let current: PGlite | undefined;
  let problem: unknown;
  let recovery: Promise<void> | undefined;
  let isClosed = false;

  async function start(): Promise<void> {
    const pglite = await startPglite(folder);
    for (const listener of listeners) await pglite.listen(...listener);
    watchCrash(pglite, (err) => {
      log.error({ err }, 'the database stopped');
      [current, problem] = [undefined, err];
      recovery = recover();
    });
    current = pglite;
  }

  async function recover(): Promise<void> {
    while (!current && !isClosed) {
      try {
        await checkSpace(folder);
        await start();
        log.warn('the database has recovered');
      } catch (err) {
        problem = err;
        log.error({ err }, 'the database cannot start yet');
        await sleep(2 * SECOND);
      }
    }
  }

  function use<Result>(work: (pglite: PGlite) => Promise<Result>): Promise<Result> {
    if (current) return work(current);
    return Promise.reject(new DatabaseOutage('The embedded database is down', { cause: problem }));
  }

  // Its calls never wait for I/O, so a crowd's transactions would run back to back while no new
  // request was read. They go one in each turn of the event loop, and plain reads go between them.
  const inLine = pLimit(1);

  await start();
  return {
    query: (...call) => use((pglite) => pglite.query(...call)),
    exec: (...call) => use((pglite) => pglite.exec(...call)),
    transaction: (work) =>
      inLine(async () => {
        await yieldTurn();
        return use((pglite) => pglite.transaction(work));
      }),
    async listen(...listener) {
      await use((pglite) => pglite.listen(...listener));
      listeners.add(listener);
      return async () => {
        listeners.delete(listener);
        await current?.unlisten(...listener);
      };
    },
    async close() {
      isClosed = true;
      await recovery;
      await inLine(() => current?.close());
    },
  };
}
