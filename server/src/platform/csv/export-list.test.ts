import { text } from 'node:stream/consumers';
import { exportList } from './export-list';

test.each([
  ['joins the top', (list) => list.unshift(-list.length)],
  ['leaves it', (list) => list.shift()],
])('an export has each item once, though another %s at every page', async (_, change) => {
  const all = Array.from({ length: 1200 }, (_, at) => at);
  const list = [...all];
  const { bytes } = await exportList({
    name: 'lista',
    timeZone: 'UTC',
    columns: [['n', (item) => item]],
    keyOf: (item) => item,
    async readPage({ page, take }) {
      const items = list.slice((page - 1) * take, page * take);
      const total = list.length;
      change(list);
      return { items, total, page, take };
    },
  });
  expect((await text(bytes)).trim().split('\r\n').slice(1).map(Number)).toEqual(all);
});
