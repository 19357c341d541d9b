import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { changeDocument, updateSigner, type Change } from '../change-document';
import { issueCode, tryCode } from '../codes/signer-codes';
import { checkIdentity } from '../identity/find-identity';
import { checkAction } from '../life/life-of';
import { signerOf, type AssignedSigner, type SignerScope } from '../load-document';
import { valuesOf } from './check-ready-to-sign';

/** This code is the last step, so everything else must be done. */
async function signerAtLastStep(
  change: Change,
  { signerId }: SignerScope,
): Promise<AssignedSigner> {
  const signer = signerOf(change, signerId);
  checkAction(change, { type: 'sign', seatId: signerId }, change.now);
  if (signer.served.length === 0) throw new AppError('document_unread');
  await checkIdentity(change.tx, change.document, signer);
  valuesOf(signer);
  return signer;
}

export function requestSigningCode(
  platform: Platform,
  scope: SignerScope,
  client: Client,
): Promise<void> {
  return changeDocument(platform, scope, async (change) => {
    const signer = await signerAtLastStep(change, scope);
    return issueCode(change, { platform, signer, purpose: 'signing', client });
  });
}

export async function verifySigningCode(
  platform: Platform,
  scope: SignerScope,
  code: string,
  client: Client,
): Promise<void> {
  const refusal = await changeDocument(platform, scope, async (change) => {
    const signer = await signerAtLastStep(change, scope);
    const outcome = await tryCode(change, { platform, signer, purpose: 'signing', client, code });
    if (!outcome) await updateSigner(change, signer.id, { signingCodeAt: change.now });
    return outcome;
  });
  if (refusal) throw new AppError(refusal);
}
