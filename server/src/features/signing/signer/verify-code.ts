import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { changeDocument } from '../change-document';
import { tryCode } from '../codes/signer-codes';
import type { AssignedSigner } from '../load-document';
import { scopeOf } from './guards';
import { issueSignerToken } from './signer-tokens';

/** Exchanges the code that was sent for the signer's token. */
export async function verifyCode(
  platform: Platform,
  signer: AssignedSigner,
  code: string,
  client: Client,
): Promise<string> {
  const request = { platform, signer, purpose: 'access', client, code } as const;
  const { refusal, sequence } = await changeDocument(platform, scopeOf(signer), async (change) => ({
    refusal: await tryCode(change, request),
    sequence: change.document.auditLength,
  }));
  if (refusal) throw new AppError(refusal);
  return issueSignerToken(platform, signer, { documentId: signer.documentId, sequence });
}
