import { LRUCache } from 'lru-cache';
import { SECOND } from '../clock';
import { AppError } from '../errors';
import type { Platform } from '../platform';

export type Throttled = <Result>(key: string, attempt: () => Promise<Result>) => Promise<Result>;

/** Limits the failed attempts on one key, such as an account, from however many addresses. */
export function throttleFailures(
  { config, clock }: Platform,
  { max, within }: { max: number; within: number },
): Throttled {
  const failures = new LRUCache<string, { count: number; until: number }>({ max: 50_000 });

  return async (key, attempt) => {
    const now = clock().getTime();
    const known = failures.get(key);
    const entry = known && known.until > now ? known : { count: 0, until: now + within };
    if (config.rateLimits && entry.count >= max) {
      const retryAfter = Math.ceil((entry.until - now) / SECOND);
      throw new AppError('rate_limited', undefined, { retryAfter });
    }

    // Counted before the attempt, so that many at once cannot all slip under the limit.
    entry.count += 1;
    failures.set(key, entry);
    const result = await attempt();
    failures.delete(key);
    return result;
  };
}
