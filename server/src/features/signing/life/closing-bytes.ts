import { fillSignature, type CompletionInput } from '../../../evidence';
import type { Platform } from '../../../platform/platform';
import { askOutsideTsa, AuthorityFailure, TSA } from '../timestamps/ask-authority';

/** What completion appends. With an outside authority set, the built-in one never stands in for it. */
export async function closingBytes(
  platform: Platform,
  input: CompletionInput,
): Promise<Uint8Array> {
  const { workers, config } = platform;
  if (!config.tsaUrl) return (await workers.run('completeDocument', input)).appended;

  const { appended, sha256, ...room } = await workers.run('reserveCompletion', input);
  const token = await askOutsideTsa(platform, config.tsaUrl, Buffer.from(sha256).toString('hex'));
  if (token.length > room.capacity) throw new AuthorityFailure(TSA, 'too_large');
  // A Buffer comes back from a worker as plain bytes.
  return fillSignature({ ...room, appended: Buffer.from(appended) }, token);
}
