import { SIGN_IN_RULES, type SignInNonce } from '@rubrica/shared/contracts';
import { lt } from 'drizzle-orm';
import { later, MINUTE } from '../../../platform/clock';
import { isSameSecret, newId } from '../../../platform/crypto/digest';
import type { Keyring } from '../../../platform/crypto/keyring';
import type { Platform } from '../../../platform/platform';
import { spentNonces } from './tables';

// Anyone may ask for a nonce, so issuing stores nothing. In hex, it is: expiry, random bits, MAC.
const TIME_DIGITS = 12;
const RANDOM_DIGITS = 20;
const MAC_DIGITS = 32;

function withMac(keyring: Keyring, origin: string, body: string): string {
  const mac = Buffer.from(keyring.mac('sign-in', `${origin} ${body}`), 'base64url');
  return body + mac.toString('hex').slice(0, MAC_DIGITS);
}

export function issueNonce({ keyring, clock }: Platform, origin: string): SignInNonce {
  const expiresAt = later(clock(), SIGN_IN_RULES.nonceMinutes * MINUTE);
  const time = expiresAt.getTime().toString(16).padStart(TIME_DIGITS, '0');
  const nonce = withMac(keyring, origin, time + newId().slice(0, RANDOM_DIGITS));
  return { nonce, expiresAt: expiresAt.toISOString() };
}

/** True once, for a nonce that this origin was given and that is still in time. */
export async function spendNonce(
  { keyring, clock, db }: Platform,
  origin: string,
  nonce: string,
): Promise<boolean> {
  const body = nonce.slice(0, TIME_DIGITS + RANDOM_DIGITS);
  if (!isSameSecret(nonce, withMac(keyring, origin, body))) return false;
  const expiresAt = new Date(parseInt(nonce.slice(0, TIME_DIGITS), 16));
  const now = clock();
  if (expiresAt <= now) return false;

  // The margin covers a request that passed the check above a moment ago.
  await db.delete(spentNonces).where(lt(spentNonces.expiresAt, later(now, -MINUTE)));
  const spent = await db
    .insert(spentNonces)
    .values({ nonce, expiresAt })
    .onConflictDoNothing()
    .returning();
  return spent.length > 0;
}
