import type { FastifyRequest } from 'fastify';
import type { Client } from '../../../platform/http/client';
import type { Guard } from '../../../platform/http/guard';
import { idempotencyKeyOf } from '../../../platform/idempotency/create-once';
import type { Platform } from '../../../platform/platform';
import { companyGuard, type CompanyCaller } from '../../accounts';
import type { Actor } from '../audit/record-event';
import type { Viewer } from '../evidence/download-evidence';
import type { Scope } from '../load-document';

export function senderGuard(platform: Platform): Guard<CompanyCaller> {
  return companyGuard(platform, ['admin', 'sender']);
}

export function scopeOf(call: { caller: CompanyCaller; params: { documentId: string } }): Scope {
  return { companyId: call.caller.companyId, documentId: call.params.documentId };
}

export function actorOf(call: { caller: CompanyCaller; client: Client }): Actor {
  return { ...call.client, address: call.caller.email };
}

/** A sender may not read reports, and so gets none inside a ZIP. */
export function viewerOf(call: { caller: CompanyCaller; client: Client }): Viewer {
  return call.caller.role === 'sender' ? null : actorOf(call);
}

/** Who makes a creating call, and under which `Idempotency-Key`. */
export function creatorOf(call: {
  caller: CompanyCaller;
  client: Client;
  request: FastifyRequest;
}): { companyId: string; by: Actor; key?: string } {
  const { companyId } = call.caller;
  return { companyId, by: actorOf(call), key: idempotencyKeyOf(call.request) };
}
