import { jest } from '@jest/globals';
import { loadMount } from './load-mount';

jest.unstable_mockModule('./federation', () => ({ downloadMount: () => new Promise(() => {}) }));

afterEach(() => jest.useRealTimers());

test('a download that never ends is given up', async () => {
  await import('./federation');
  jest.useFakeTimers();
  const loading = loadMount();
  jest.runAllTimers();
  await expect(loading).rejects.toThrow('too long');
});
