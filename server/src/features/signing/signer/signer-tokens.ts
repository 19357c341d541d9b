import { DAY, HOUR } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import type { SignerRow } from '../tables';

/** An invite can do no more than ask for a code, and years later it still leads to the final PDF. */
const INVITE_LIFE = 3653 * DAY;
const SIGNER_LIFE = 2 * HOUR;

/** The same link every time it is asked for. */
export async function inviteUrlOf(
  { tokens, config }: Platform,
  signer: SignerRow,
): Promise<string> {
  const claims = { id: signer.id, ref: signer.linkKey };
  const token = await tokens.issue('invite', claims, INVITE_LIFE, signer.createdAt);
  return `${config.publicUrl}/advanced-signature/sign?token=${token}`;
}

export function issueSignerToken({ tokens }: Platform, signer: SignerRow): Promise<string> {
  return tokens.issue('signer', { id: signer.id, ref: signer.linkKey }, SIGNER_LIFE);
}
