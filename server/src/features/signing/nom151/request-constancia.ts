import type { Nom151State } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { recordEvent, type Actor } from '../audit/record-event';
import { changeDocument, updateDocument, type Change } from '../change-document';
import type { Scope } from '../load-document';
import { constanciaQueue } from '../queues';
import type { DocumentRow } from '../tables';

export const NO_PROVIDER = 'Esta instalación no tiene un proveedor de constancias NOM-151';

export function checkLacksConstancia({ status, nom151 }: DocumentRow): void {
  if (status !== 'completed') throw new AppError('document_incomplete');
  if (nom151 === 'issued') throw new AppError('constancia_exists');
}

export async function queueConstancia(change: Change): Promise<void> {
  await updateDocument(change, { nom151: 'pending', nom151Problem: null, nom151Failures: 0 });
  await change.jobs.enqueue(change.tx, constanciaQueue, change.scope);
}

/** A company asks for one at any time after completion. Asking twice buys only one. */
export function requestConstancia(
  platform: Platform,
  scope: Scope,
  by: Actor,
): Promise<Nom151State> {
  return changeDocument(platform, scope, async (change) => {
    if (!platform.config.nom151Url) throw new AppError('not_available', NO_PROVIDER);
    if (change.document.nom151 !== 'none') return change.document.nom151;
    checkLacksConstancia(change.document);
    await recordEvent(change, { type: 'constancia_requested', by });
    await queueConstancia(change);
    return 'pending';
  });
}
