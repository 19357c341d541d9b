import { jest } from '@jest/globals';
import { ApiError } from '@rubrica/shared/api';
import { retryDropped } from './retry-dropped';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each([
  [new ApiError('network', ''), 6],
  [new ApiError('timeout', ''), 6],
  [new ApiError('invalid_response', '', { status: 502 }), 6],
  [new ApiError('unavailable', '', { status: 503 }), 6],
  [new ApiError('mark_empty', '', { status: 422 }), 1],
  [new ApiError('internal_error', '', { status: 500 }), 1],
])('a lasting %j is tried %i times, and then thrown', async (error, tries) => {
  const call = jest.fn(() => Promise.reject(error));
  const outcome = retryDropped(call, () => {}).catch((thrown) => thrown);
  await jest.runAllTimersAsync();
  expect(await outcome).toBe(error);
  expect(call).toHaveBeenCalledTimes(tries);
});
