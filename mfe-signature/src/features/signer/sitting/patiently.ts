import { isApiError } from '@rubrica/shared/api';
import { retryDropped } from '../api/retry-dropped';

const LONGEST_WAIT_SECONDS = 60;

/** Also waits out the server's limit of calls a minute, which hundreds of documents can reach. */
export async function patiently<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  try {
    return await retryDropped(call);
  } catch (error) {
    if (!isApiError(error, 'rate_limited')) throw error;
    const seconds = Math.min(error.retryAfterSeconds ?? Infinity, LONGEST_WAIT_SECONDS);
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    return retryDropped(call);
  }
}
