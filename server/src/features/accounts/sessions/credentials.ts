import { DAY, MINUTE } from '../../../platform/clock';
import { isSameSecret } from '../../../platform/crypto/digest';
import type { Platform } from '../../../platform/platform';
import type { SessionRow } from '../tables';

const TOKEN_LIFE = 15 * MINUTE;

/** A session ends after this long without a refresh. */
export const SESSION_LIFE = 30 * DAY;

export interface Credentials {
  /** The bearer, which the page keeps in memory. */
  token: string;
  /** The value of the HttpOnly cookie, which no script can read. */
  refresh: string;
}

type Rotation = Pick<SessionRow, 'id' | 'generation'>;

function refreshValue({ keyring }: Platform, { id, generation }: Rotation): string {
  return `${id}.${generation}.${keyring.mac('refresh', `${id}.${generation}`)}`;
}

export async function credentialsOf(platform: Platform, session: SessionRow): Promise<Credentials> {
  const claims = { id: session.userId, ref: session.id };
  return {
    token: await platform.tokens.issue('admin', claims, TOKEN_LIFE),
    refresh: refreshValue(platform, session),
  };
}

/** The session and rotation that a cookie names, if we issued it. */
export function readRefreshValue(platform: Platform, value: string): Rotation | undefined {
  const [id = '', generation] = value.split('.');
  const rotation = { id, generation: Number(generation) };
  return isSameSecret(value, refreshValue(platform, rotation)) ? rotation : undefined;
}
