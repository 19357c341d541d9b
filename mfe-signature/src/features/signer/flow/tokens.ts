import { decodeToken } from '@rubrica/shared/api';
import { TOKEN_MARGIN_SECONDS } from '@rubrica/shared/contracts';

const RENEW_SECONDS = 15 * 60;

/** A signer's token, with its end by this device's clock. */
export interface SignerPass {
  token: string;
  expiresAt: number;
}

/** Chat apps take the punctuation after a link for part of it. No invite ends in any. */
export function inviteIn(parameter: string): string {
  const [token = parameter] = /^[\w-]+\.[\w-]+\.[\w-]*[a-z\d]/i.exec(parameter) ?? [];
  return token;
}

/** Counts the token's life from now, because a phone's clock may be hours off. */
export function passFor(token: string, now: number): SignerPass {
  const { exp, iat } = decodeToken(token) ?? {};
  if (typeof exp !== 'number') return { token, expiresAt: 0 };
  return { token, expiresAt: typeof iat === 'number' ? now + (exp - iat) * 1000 : exp * 1000 };
}

export function passState({ expiresAt }: SignerPass, now: number): 'fresh' | 'due' | 'expired' {
  const secondsLeft = (expiresAt - now) / 1000;
  if (secondsLeft < TOKEN_MARGIN_SECONDS) return 'expired';
  return secondsLeft < RENEW_SECONDS ? 'due' : 'fresh';
}
