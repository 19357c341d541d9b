import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import { newDataFolder } from '../../../test/support/data-folder';
import { until } from '../../../test/support/scratch';
import { createLog } from '../log';
import { outageOf } from '../outage';
import { keepPgliteUp } from './keep-pglite-up';

test('a commit that cannot be written fails, and the database comes back with the earlier ones', async () => {
  const pglite = await keepPgliteUp(
    path.join(await newDataFolder(), 'database'),
    createLog('silent'),
  );
  const heard = [];
  await pglite.listen('news', (payload) => heard.push(payload));
  await pglite.exec('create table notes (id int); insert into notes values (1)');

  const full = jest.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('No space'), { code: 'ENOSPC' });
  });
  const failure = await pglite
    .transaction((tx) => tx.query('insert into notes values (2)'))
    .catch((error) => error);
  full.mockRestore();
  expect(outageOf(failure)).toMatchObject({ status: 503 });

  const { rows } = await until(() => pglite.query('select id from notes').catch(() => undefined));
  expect(rows).toEqual([{ id: 1 }]);
  await pglite.exec("notify news, 'again'");
  expect(heard).toEqual(['again']);
  await pglite.close();
}, 120_000);

test('a read that arrives behind a crowd of transactions does not wait for them all', async () => {
  const pglite = await keepPgliteUp(
    path.join(await newDataFolder(), 'database'),
    createLog('silent'),
  );
  let ended = 0;
  const crowd = Array.from({ length: 20 }, () =>
    pglite.transaction((tx) => tx.query('select 1')).then(() => (ended += 1)),
  );
  await new Promise(setImmediate);
  await pglite.query('select 1');
  expect(ended).toBeLessThan(5);
  await Promise.all(crowd);
  await pglite.close();
}, 120_000);

test('closing lets the waiting transactions commit first', async () => {
  const folder = path.join(await newDataFolder(), 'database');
  const pglite = await keepPgliteUp(folder, createLog('silent'));
  await pglite.exec('create table notes (id int)');
  const waiting = [1, 2, 3].map((id) =>
    pglite.transaction((tx) => tx.query('insert into notes values ($1)', [id])),
  );
  await Promise.all([...waiting, pglite.close()]);

  const reopened = await keepPgliteUp(folder, createLog('silent'));
  const { rows } = await reopened.query('select id from notes order by id');
  await reopened.close();
  expect(rows).toEqual([{ id: 1 }, { id: 2 }, { id: 3 }]);
}, 120_000);
