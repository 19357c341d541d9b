import type { WebhookType } from '@rubrica/shared/contracts';
import { emitEvent } from '../../webhooks';
import type { Change } from '../change-document';
import { presentProgress } from '../company/present';

/** Queues the webhook of a change. `signerId` is who signed or declined. */
export function tellCompany(change: Change, type: WebhookType, signerId?: string): Promise<void> {
  const { id, companyId, numeroSolicitud, proceedingId } = change.document;
  const data = { id, ...presentProgress(change), numeroSolicitud, proceedingId, signerId };
  return emitEvent(change, { companyId, type, data });
}
