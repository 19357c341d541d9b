import { jest } from '@jest/globals';
import { show } from './show';

afterEach(() => jest.useRealTimers());

test('a modal whose directory never answers is given up', async () => {
  jest.useFakeTimers();
  const stop = jest.fn();
  const showing = show({ isOpen: () => false, open: async () => {}, subscribeState: () => stop });
  jest.advanceTimersByTime(20_000);
  await expect(showing).rejects.toMatchObject({ code: 'load_failed' });
  expect(stop).toHaveBeenCalledTimes(1);
});
