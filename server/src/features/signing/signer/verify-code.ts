import type { SignerEntry } from '@rubrica/shared/contracts';
import type { Claims } from '../../../platform/crypto/tokens';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { changeDocument } from '../change-document';
import { tryCode } from '../codes/signer-codes';
import type { AssignedSigner } from '../load-document';
import { scopeOf, type SignerCaller } from './guards';
import { readSignerView } from './read-views';
import { issueSignerToken } from './signer-tokens';

/** Spends the code, and answers the event that proves the address. */
async function acceptCode(
  platform: Platform,
  signer: AssignedSigner,
  code: string,
  client: Client,
): Promise<Claims['proof']> {
  const request = { platform, signer, purpose: 'access', client, code } as const;
  const { refusal, sequence } = await changeDocument(platform, scopeOf(signer), async (change) => ({
    refusal: await tryCode(change, request),
    sequence: change.document.auditLength,
  }));
  if (refusal) throw new AppError(refusal);
  return { documentId: signer.documentId, sequence };
}

/** Exchanges the code that was sent for the signer's token. */
export async function verifyCode(
  platform: Platform,
  signer: AssignedSigner,
  code: string,
  client: Client,
): Promise<string> {
  return issueSignerToken(platform, signer, await acceptCode(platform, signer, code, client));
}

/** The same, with what the token would read first. */
export async function enterByCode(
  platform: Platform,
  invited: SignerCaller,
  code: string,
  client: Client,
): Promise<SignerEntry> {
  const proof = await acceptCode(platform, invited.signer, code, client);
  const token = await issueSignerToken(platform, invited.signer, proof);
  try {
    return { token, view: await readSignerView(platform, { ...invited, access: 'signer', proof }) };
  } catch (err) {
    // The code is spent, so they must get their token all the same.
    platform.log.warn({ err }, "a signer's view could not be read");
    return { token };
  }
}
