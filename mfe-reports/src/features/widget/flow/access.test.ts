import { jest } from '@jest/globals';
import { findAccess } from './access';

const visit = async (query: string): Promise<string | null> => {
  history.replaceState(null, '', `/verification?${query}`);
  return (await findAccess())?.token ?? null;
};

beforeEach(() => sessionStorage.clear());

test('the token leaves the address bar, and comes back after a reload of that report alone', async () => {
  expect(await visit('report=a1&token=first')).toBe('first');
  expect(location.search).toBe('?report=a1');
  expect(await visit('report=a1')).toBe('first');
  expect(await visit('report=b2')).toBeNull();
});

test('a new link replaces the kept one', async () => {
  await visit('report=a1&token=first');
  await visit('report=a1&token=second');
  expect(await visit('report=a1')).toBe('second');
});

test('where storage is refused, the token stays in the address', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Refused', 'SecurityError');
  });
  expect(await visit('report=a1&token=first')).toBe('first');
  expect(location.search).toBe('?report=a1&token=first');
});
