import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { SECOND } from '../clock';
import { messageOf, SetupError } from '../errors';
import type { Log } from '../log';
import { APPLICATION_NAME, type Database } from './database';
import { noteBackend, watchPool } from './watch-pool';

/** A machine that loses power closes no connection, and its locks would outlive it by hours. */
const AGAINST_SILENCE = `
  set idle_in_transaction_session_timeout = '30s';
  set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3`;

/** The job queue's own statements are all short. */
const JOB_LIMITS = { query_timeout: 30 * SECOND };

/** The pool neither times nor announces a connection until this ends, so it has a limit of its own. */
async function setUp(client: pg.ClientBase): Promise<void> {
  const query = { text: AGAINST_SILENCE, query_timeout: 10 * SECOND };
  await client.query(query);
  await noteBackend(client);
}

/** `secretId` tells other processes which secret this one writes under. */
export async function openPostgres(
  connectionString: string,
  log: Log,
  secretId = '',
): Promise<Database> {
  const connection = {
    connectionString,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 15 * SECOND,
  };
  const name = `${APPLICATION_NAME} ${secretId}`.trim();
  const pool = new pg.Pool({
    ...connection,
    application_name: name,
    max: 10,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its type says void
    onConnect: setUp,
  });
  const stopWatching = watchPool(pool, connection, log);
  const close = async (): Promise<void> => {
    await pool.end();
    await stopWatching();
  };

  try {
    await pool.query('select 1');
  } catch (cause) {
    await close();
    const problem = messageOf(cause) || (cause as NodeJS.ErrnoException).code;
    throw new SetupError(`DATABASE_URL does not answer: ${problem}`, { cause });
  }

  return {
    db: drizzle(pool, { casing: 'snake_case' }),
    // A pool of its own, so that requests which fill ours cannot starve a job's heartbeat.
    jobConnection: { ...connection, application_name: `${name} jobs`, max: 4, ...JOB_LIMITS },
    isExclusive: false,
    close,
  };
}
