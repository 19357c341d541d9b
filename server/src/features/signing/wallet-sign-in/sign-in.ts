import { SIGN_IN_RULES, type SignedIn, type SignInInput } from '@rubrica/shared/contracts';
import type { SignInClaims } from '../../../evidence';
import { HOUR, later, MINUTE } from '../../../platform/clock';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { spendNonce } from './nonces';

/** A phone's clock may run ahead of ours. */
const CLOCK_MARGIN = 5 * MINUTE;

function refusal(message: string): AppError {
  return new AppError('wallet_sign_in_refused', message);
}

function checkSite({ scheme, domain, uri }: SignInClaims, origin: string): void {
  const { host, protocol } = new URL(origin);
  const isOfSite =
    domain === host && URL.parse(uri)?.origin === origin && (!scheme || `${scheme}:` === protocol);
  if (!isOfSite) throw refusal('El mensaje es para otro sitio');
}

function expiryOf({ expirationTime, notBefore }: SignInClaims, now: Date): Date {
  const expiresAt = new Date(expirationTime ?? NaN);
  const latest = later(now, SIGN_IN_RULES.lifeHours * HOUR + CLOCK_MARGIN);
  if (expiresAt <= now) throw refusal('El mensaje ya venció. Revisa la hora de tu dispositivo');
  if (!(expiresAt <= latest)) {
    throw refusal(`El mensaje debe vencer en ${SIGN_IN_RULES.lifeHours} horas o menos`);
  }
  if (notBefore && !(new Date(notBefore) <= later(now, CLOCK_MARGIN))) {
    throw refusal('El mensaje todavía no es válido');
  }
  return expiresAt;
}

/** Sign-in with Ethereum, for the page at `origin`. It proves control of a key and opens no session. */
export async function signIn(
  platform: Platform,
  origin: string,
  input: SignInInput,
): Promise<SignedIn> {
  const claims = await platform.workers.run('readSignIn', input, 'public');
  checkSite(claims, origin);
  const expiresAt = expiryOf(claims, platform.clock());
  if (!(await spendNonce(platform, origin, claims.nonce))) {
    throw refusal('La solicitud ya se usó o expiró. Vuelve a intentar');
  }
  return { address: claims.address, chainId: claims.chainId, expiresAt: expiresAt.toISOString() };
}
