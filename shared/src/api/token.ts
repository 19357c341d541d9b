import { TOKEN_MARGIN_SECONDS } from '../contracts';

export type TokenVerdict = 'valid' | 'Token expired' | 'Invalid token';

/** The middle part of a JWT, unverified, or null when it is not a JSON object. */
export function decodeToken(token: string): Record<string, unknown> | null {
  try {
    const base64 = (token.split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const claims: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const isObject = typeof claims === 'object' && claims !== null && !Array.isArray(claims);
    return isObject ? (claims as Record<string, unknown>) : null;
  } catch {
    return null;
  }
}

/** Whether a token is worth sending. Only the server checks its signature. */
export function checkToken(token: string, nowMs = Date.now()): TokenVerdict {
  const claims = decodeToken(token);
  if (typeof claims?.exp !== 'number' || typeof claims.id !== 'string') return 'Invalid token';
  const secondsLeft = claims.exp - Math.floor(nowMs / 1000);
  return secondsLeft < TOKEN_MARGIN_SECONDS ? 'Token expired' : 'valid';
}
