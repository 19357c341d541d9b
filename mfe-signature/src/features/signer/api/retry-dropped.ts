import { isDropped } from './problems';

export type Retry = <Answer>(call: () => Promise<Answer>) => Promise<Answer>;

const WAITS_MS = [1000, 2000, 4000, 8000, 15_000];

/** Waits, but no longer than it takes the connection to come back. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      window.removeEventListener('online', finish);
      resolve();
    };
    const timer = setTimeout(finish, ms);
    window.addEventListener('online', finish);
  });
}

/** Repeats a call that is safe to repeat, for half a minute of a dropped connection. */
export async function retryDropped<Answer>(
  call: () => Promise<Answer>,
  onRetry?: () => void,
): Promise<Answer> {
  for (const wait of WAITS_MS) {
    try {
      return await call();
    } catch (error) {
      if (!isDropped(error)) throw error;
      onRetry?.();
      await pause(wait);
    }
  }
  return call();
}
