import type { TokenCheck } from '@rubrica/shared/contracts';
import type { TokenInput } from '../../../evidence';
import type { Platform } from '../../../platform/platform';

/** What a token proves of a file, by this installation's authorities and policies. */
export async function judgeToken(
  { workers, trust, config }: Platform,
  token: Uint8Array,
  original: TokenInput['original'],
  lane?: 'public',
): Promise<TokenCheck> {
  const anchors = await trust.anchors();
  return workers.run('checkToken', { token, original, anchors, policy: config.nom151Policy }, lane);
}
