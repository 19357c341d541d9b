import type { DocumentStatus, ProceedingStatus } from '@rubrica/shared/contracts';
import { emitEvent } from '../../webhooks';
import type { Change } from '../change-document';
import { documents } from '../tables';
import {
  findProceeding,
  isInProceeding,
  isProceeding,
  type ProceedingScope,
} from './find-proceeding';
import { proceedings } from './tables';

/** A cancelled document was withdrawn by the company, so it does not keep the rest from counting. */
export function proceedingStatusOf(statuses: DocumentStatus[]): ProceedingStatus {
  if (statuses.length === 0) return 'empty';
  if (statuses.some((status) => status === 'open' || status === 'sealing')) return 'open';
  const standing = statuses.filter((status) => status !== 'cancelled');
  const isDone = standing.length > 0 && standing.every((status) => status === 'completed');
  return isDone ? 'completed' : 'incomplete';
}

/** Runs in the transaction that changed one of its documents. The lock makes its news come once. */
export async function refreshProceeding(change: Change, scope: ProceedingScope): Promise<void> {
  const { tx, now } = change;
  const before = await findProceeding(tx, scope, { lock: true });
  const inside = await tx
    .select({ id: documents.id, status: documents.status, externalId: documents.externalId })
    .from(documents)
    .where(isInProceeding(scope))
    .orderBy(documents.createdAt, documents.id);

  const status = proceedingStatusOf(inside.map((document) => document.status));
  const isCompleted = status === 'completed';
  await tx
    .update(proceedings)
    .set({
      status,
      documentCount: inside.length,
      completedCount: inside.filter((document) => document.status === 'completed').length,
      completedAt: isCompleted ? (before.completedAt ?? now) : null,
    })
    .where(isProceeding(scope));

  if (isCompleted && before.status !== 'completed') {
    const { id, companyId, name, numeroSolicitud } = before;
    const data = { id, name, numeroSolicitud, status, documents: inside };
    await emitEvent(change, { companyId, type: 'proceeding.completed', data });
  }
}
