import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { AppError } from '../errors';
import type { Platform } from '../platform';

export function addHealthRoutes(app: FastifyInstance, { db }: Platform): void {
  const schema = { hide: true };

  app.get('/healthz', { schema }, () => ({ status: true, payload: 'alive' }));

  app.get('/readyz', { schema }, async (request) => {
    try {
      await db.execute(sql`select 1`);
    } catch (err) {
      request.log.error({ err }, 'the database does not answer');
      throw new AppError('unavailable');
    }
    return { status: true, payload: 'ready' };
  });
}
