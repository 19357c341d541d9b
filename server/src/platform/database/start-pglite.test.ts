import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import { newDataFolder } from '../../../test/support/data-folder';
import { startPglite } from './start-pglite';

test('a commit reaches the disk before it returns', async () => {
  const folder = path.join(await newDataFolder(), 'database');
  const pglite = await startPglite(folder);
  await pglite.exec('create table notes (note text)');

  const syncedInodes = [];
  const fsync = fs.fsyncSync;
  const spy = jest.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    syncedInodes.push(fs.fstatSync(descriptor).ino);
    fsync(descriptor);
  });
  await pglite.query("insert into notes values ('a')");
  spy.mockRestore();

  const { rows } = await pglite.query('select pg_walfile_name(pg_current_wal_lsn()) as name');
  expect(syncedInodes).toContain(fs.statSync(path.join(folder, 'pg_wal', rows[0].name)).ino);
  await pglite.close();
}, 120_000);
