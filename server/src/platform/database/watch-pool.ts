import pg from 'pg';
import { SECOND } from '../clock';
import type { Log } from '../log';
import { repeat } from '../repeat';

const PATIENCE = 5 * SECOND;

/** With its start, since another server may give the same number to one of its own. */
const BACKENDS = `select pid || '/' || extract(epoch from backend_start) as id from pg_stat_activity`;

/** The server's process behind each connection. */
const backendOf = new WeakMap<pg.ClientBase, string>();

/** Call it on each new connection of a watched pool. */
export async function noteBackend(client: pg.ClientBase): Promise<void> {
  const query = { text: `${BACKENDS} where pid = pg_backend_pid()`, query_timeout: 2 * PATIENCE };
  const [own] = (await client.query<{ id: string }>(query)).rows;
  if (own) backendOf.set(client, own.id);
}

/** On a new connection, since the pool's own may all be waiting. */
async function listBackends(connection: pg.ClientConfig): Promise<string[] | 'refused' | 'silent'> {
  const limits = { connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE };
  const probe = new pg.Client({ ...connection, ...limits }).on('error', () => undefined);
  try {
    await probe.connect();
    const { rows } = await probe.query<{ id: string }>(BACKENDS);
    return rows.map(({ id }) => id);
  } catch (error) {
    return error instanceof pg.DatabaseError ? 'refused' : 'silent';
  } finally {
    void probe.end().catch(() => undefined);
  }
}

/**
 * Keeps a pool usable when its server goes away. A server that falls silent closes no connection,
 * and a time limit on queries would also end a long migration or backup. So once a connection has
 * been out for a while, this asks whether the server answers, and still knows of it. It gives the
 * function that stops it.
 */
export function watchPool(
  pool: pg.Pool,
  connection: pg.ClientConfig,
  log: Log,
): () => Promise<void> {
  const open = new Set<pg.PoolClient>();
  const takenAt = new Map<pg.PoolClient, number>();
  let silences = 0;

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

  async function findDead(): Promise<pg.PoolClient[]> {
    const clients = [...open];
    const isWaiting = [...takenAt.values()].some((at) => performance.now() - at > PATIENCE);
    const backends = isWaiting ? await listBackends(connection) : undefined;
    // One failed probe may be the fault of the network, or of this machine.
    silences = backends === 'silent' ? silences + 1 : 0;
    if (silences > 1) return clients;
    // After a failover another server answers under the same name.
    if (!Array.isArray(backends)) return [];
    return clients.filter((client) => {
      const backend = backendOf.get(client);
      return backend && !backends.includes(backend);
    });
  }

  return repeat(log, { name: 'watching the database', every: PATIENCE / 2 }, async () => {
    const dead = await findDead();
    if (dead.length > 0) log.error({ count: dead.length }, 'dropping dead database connections');
    for (const client of dead) client.connection.stream.destroy();
  });
}
