import { DAY, HOUR } from '../../../platform/clock';
import type { Claims } from '../../../platform/crypto/tokens';
import type { Platform } from '../../../platform/platform';
import type { SignerRow } from '../tables';

/** An invite can do no more than ask for a code, and years later it still leads to the final PDF. */
const INVITE_LIFE = 3653 * DAY;
const SIGNER_LIFE = 2 * HOUR;

export function signerPageUrl({ config }: Platform, token: string): string {
  return `${config.publicUrl}/advanced-signature/sign?token=${token}`;
}

/** The same link every time it is asked for. */
export async function inviteUrlOf(platform: Platform, signer: SignerRow): Promise<string> {
  const claims = { id: signer.id, ref: signer.linkKey };
  const token = await platform.tokens.issue('invite', claims, INVITE_LIFE, signer.createdAt);
  return signerPageUrl(platform, token);
}

/** `proof` stays the same through renewals and exchanges. */
export function issueSignerToken(
  { tokens }: Platform,
  signer: SignerRow,
  proof: Claims['proof'],
): Promise<string> {
  return tokens.issue('signer', { id: signer.id, ref: signer.linkKey, proof }, SIGNER_LIFE);
}
