import path from 'node:path';
import { scratchFolder } from '../../../test/support/scratch';
import { lockFolder } from './lock-folder';

test('a folder has one holder at a time, however long its path', async () => {
  const folder = path.join(scratchFolder(), 'una carpeta con un nombre muy largo '.repeat(5));
  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow('Another Rúbrica process');
  await unlock();
  await (
    await lockFolder(folder)
  )();
});

test('of many that try at once, no two get it', async () => {
  const folder = scratchFolder();
  const tries = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)));
  const holders = tries.filter(({ status }) => status === 'fulfilled');
  await Promise.all(holders.map(({ value: unlock }) => unlock()));
  expect(holders.length).toBeLessThanOrEqual(1);
});
