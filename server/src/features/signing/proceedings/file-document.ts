import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { Actor } from '../audit/record-event';
import { changeDocument, updateDocument } from '../change-document';
import type { Scope } from '../load-document';
import { findProceeding, type ProceedingScope } from './find-proceeding';
import { proceedingFor } from './proceeding-for';
import { refreshProceeding } from './refresh-proceeding';

// Where a company files a document is no part of its evidence, so neither adds to its audit trail.

export function attachDocument(
  platform: Platform,
  scope: Scope & ProceedingScope,
  by: Actor,
): Promise<void> {
  const { companyId, proceedingId } = scope;
  return changeDocument(platform, scope, async (change) => {
    const { tx, now, document } = change;
    if (document.proceedingId === proceedingId) return;
    await proceedingFor(tx, { companyId, by, input: { proceedingId }, now });
    if (document.proceedingId !== null) throw new AppError('already_filed');
    await updateDocument(change, { proceedingId, attachedAt: now });
    await refreshProceeding(change, scope);
  });
}

export function detachDocument(platform: Platform, scope: Scope & ProceedingScope): Promise<void> {
  return changeDocument(platform, scope, async (change) => {
    await findProceeding(change.tx, scope);
    if (change.document.proceedingId !== scope.proceedingId) return;
    await updateDocument(change, { proceedingId: null, attachedAt: null });
    await refreshProceeding(change, scope);
  });
}
