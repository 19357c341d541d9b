import { createUploadBudget } from './upload-budget';

const MEGABYTE = 1024 * 1024;

test('a large upload that does not fit is refused, a small one never, and room comes back', async () => {
  const within = createUploadBudget();
  const done = () => Promise.resolve('done');
  let fail;
  const first = within(300 * MEGABYTE, () => new Promise((_, reject) => (fail = reject)));

  await expect(within(6 * MEGABYTE, done)).rejects.toMatchObject({
    code: 'unavailable',
    retryAfter: 10,
  });
  expect(await within(MEGABYTE, done)).toBe('done');

  fail(new Error('dropped'));
  await expect(first).rejects.toThrow('dropped');
  expect(await Promise.all([within(150 * MEGABYTE, done), within(150 * MEGABYTE, done)])).toEqual([
    'done',
    'done',
  ]);
});
