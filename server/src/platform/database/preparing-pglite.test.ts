import path from 'node:path';
import { newDataFolder } from '../../../test/support/data-folder';
import { startPglite } from './start-pglite';

let pglite;
const rowsOf = async (...query) => (await pglite.query(...query)).rows;
const ADD = 'insert into notes values ($1, $2, $3)';

beforeAll(async () => {
  pglite = await startPglite(path.join(await newDataFolder(), 'database'));
}, 120_000);
beforeEach(() =>
  pglite.exec(`drop table if exists notes;
    create table notes (id int primary key, tags text[], data jsonb)`),
);
afterAll(() => pglite.close());

test('a query is prepared once, and takes new values each time', async () => {
  expect(await pglite.query(ADD, [1, ['a,b'], { a: 1 }])).toMatchObject({ affectedRows: 1 });
  await pglite.transaction((tx) => tx.query(ADD, [2, null, undefined]));

  expect(await rowsOf('select * from notes order by id', [], { rowMode: 'array' })).toEqual([
    [1, ['a,b'], { a: 1 }],
    [2, null, null],
  ]);
  expect(await rowsOf('select from pg_prepared_statements where statement = $1', [ADD])).toEqual([
    {},
  ]);
});

test('a failure undoes its transaction, and spoils no later query', async () => {
  let ended;
  const twice = pglite.transaction(async (tx) => {
    ended = tx;
    await tx.query(ADD, [1, null, null]);
    await tx.query(ADD, [1, null, null]);
  });
  await expect(twice).rejects.toMatchObject({ code: '23505' });
  await expect(ended.query('select 1')).rejects.toThrow('closed');
  await expect(pglite.query('selec 1')).rejects.toMatchObject({ code: '42601' });
  await expect(pglite.query(ADD, [1])).rejects.toMatchObject({ code: '08P01' });

  await pglite.query(ADD, [2, null, null]);
  expect(await rowsOf('select id from notes')).toEqual([{ id: 2 }]);
});

test('a query from outside waits for an open transaction', async () => {
  let outside;
  await pglite.transaction(async (tx) => {
    await tx.query(ADD, [1, null, null]);
    outside = rowsOf('select id from notes');
    await tx.query('select 1');
    await tx.rollback();
  });
  expect(await outside).toEqual([]);
});

test('a search is planned for each pattern', async () => {
  const search = 'select from notes where data::text like $1';
  for (let round = 0; round < 8; round += 1) await pglite.query(search, [`%${round}%`]);
  const kept = 'select from pg_prepared_statements where statement = $1 and custom_plans > 1';
  expect(await rowsOf(kept, [search])).toEqual([]);
});

test('statements do not pile up', async () => {
  for (let number = 0; number < 600; number += 1) await pglite.query(`select ${number}`);
  const [{ count }] = await rowsOf('select count(*) from pg_prepared_statements');
  expect(count).toBeLessThan(510);
});
