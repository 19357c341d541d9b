import type { DocumentProgress } from '@rubrica/shared/contracts';
import type { Platform } from '../../../platform/platform';
import { recordEvent, type Actor } from '../audit/record-event';
import { changeDocument } from '../change-document';
import { applyAction } from '../life/apply-action';
import type { Scope } from '../load-document';
import { presentProgress } from './present';

/** Closing what is already closed changes nothing, and is no error. */
export function closeRegistration(
  platform: Platform,
  scope: Scope,
  by: Actor,
): Promise<DocumentProgress> {
  return changeDocument(platform, scope, async (change) => {
    if (change.document.registrationOpen) {
      await applyAction(change, { type: 'close_registration' }, () =>
        recordEvent(change, { type: 'registration_closed', by }),
      );
    }
    return presentProgress(change);
  });
}
