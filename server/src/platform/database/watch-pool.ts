import pg from 'pg';
import { SECOND } from '../clock';
import type { Log } from '../log';
import { repeat } from '../repeat';

const PATIENCE = 5 * SECOND;

/** On a new connection, since the pool's own may all be waiting. A refusal is an answer too. */
async function isAnswering(connection: pg.ClientConfig): Promise<boolean> {
  const limits = { connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE };
  const probe = new pg.Client({ ...connection, ...limits }).on('error', () => undefined);
  try {
    await probe.connect();
    await probe.query('select 1');
    return true;
  } catch (error) {
    return error instanceof pg.DatabaseError;
  } finally {
    void probe.end().catch(() => undefined);
  }
}

/**
 * Keeps a pool usable when its server goes away. A server that falls silent closes no connection,
 * and a time limit on queries would also end a long migration or backup. So once a connection has
 * been out for a while, this asks whether the server answers at all. It gives the function that stops it.
 */
export function watchPool(
  pool: pg.Pool,
  connection: pg.ClientConfig,
  log: Log,
): () => Promise<void> {
  const open = new Set<pg.PoolClient>();
  const takenAt = new Map<pg.PoolClient, number>();

  // Unheard, a lost connection would end the process. A query that was using it fails by itself.
  pool.on('error', (err) => log.error({ err }, 'a database connection was lost'));
  pool.on('acquire', (client) => takenAt.set(client, performance.now()));
  pool.on('release', (_error, client) => takenAt.delete(client));
  pool.on('connect', (client) => {
    open.add(client);
    client.on('error', () => undefined);
    client.once('end', () => {
      open.delete(client);
      if (!takenAt.has(client)) return;
      // Drizzle never gives back a connection whose `begin` failed, and ten would empty the pool.
      client.release(true);
      client.release = () => undefined;
    });
  });

  return repeat(log, { name: 'watching the database', every: PATIENCE }, async () => {
    const isWaiting = [...takenAt.values()].some((at) => performance.now() - at > PATIENCE);
    if (!isWaiting || (await isAnswering(connection))) return;
    log.error('the database is silent, so its connections are dropped');
    for (const client of open) client.connection.stream.destroy();
  });
}
