import { isIP } from 'node:net';
import { normalizeLine } from '@rubrica/shared/contracts';
import type { FastifyRequest } from 'fastify';

/** Where a request came from, as the audit trail records it. */
export interface Client {
  ip: string | null;
  userAgent: string | null;
}

export function clientOf(request: FastifyRequest): Client {
  // A dual-stack socket writes an IPv4 peer as ::ffff:a.b.c.d.
  const ip = (request.ip ?? '').replace(/^::ffff:(?=\d+\.)/, '');
  const userAgent = normalizeLine(request.headers['user-agent'] ?? '').slice(0, 400);
  return { ip: isIP(ip) === 0 ? null : ip, userAgent: userAgent || null };
}
