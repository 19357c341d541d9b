import type { DocumentStatus, ReasonInput } from '@rubrica/shared/contracts';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { asActor, recordEvent } from '../audit/record-event';
import { changeDocument, updateSigner } from '../change-document';
import { applyAction } from '../life/apply-action';
import { signerOf, type SignerScope } from '../load-document';
import { declinedMailQueue } from '../queues';

export function declineDocument(
  platform: Platform,
  scope: SignerScope,
  input: ReasonInput,
  client: Client,
): Promise<DocumentStatus> {
  const reason = input.reason || undefined;

  return changeDocument(platform, scope, async (change) => {
    const { signerId } = scope;
    const signer = signerOf(change, signerId);
    await applyAction(change, { type: 'decline', seatId: signerId }, async () => {
      await updateSigner(change, signerId, {
        declinedAt: change.now,
        declineReason: reason ?? null,
      });
      await recordEvent(change, {
        type: 'declined',
        by: asActor(signer, client),
        signerId,
        data: { reason },
      });
      await change.jobs.enqueue(change.tx, declinedMailQueue, { ...change.scope, signerId });
    });
    return change.document.status;
  });
}
