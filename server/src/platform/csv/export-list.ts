import { Readable } from 'node:stream';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Page } from '@rubrica/shared/contracts';
import { Download } from '../http/download';
import { BOM, csvLines, type Cell } from './write-csv';

const PAGE_SIZE = 500;

/** `time` writes an ISO time as a spreadsheet reads one, in the reader's zone. */
export type CsvColumn<Item> = [
  title: string,
  cell: (item: Item, time: (iso: string | null) => Cell) => Cell,
];

interface Export<Item> {
  name: string;
  timeZone: string;
  columns: CsvColumn<Item>[];
  keyOf: (item: Item) => string | number;
  readPage: (paging: { page: number; take: number; countUpTo: undefined }) => Promise<Page<Item>>;
}

/** A whole list as CSV, a page at a time, so that its length costs little memory. */
export async function exportList<Item>(list: Export<Item>): Promise<Download<Readable>> {
  const { name, timeZone, columns, keyOf } = list;
  // The total must be exact, whatever the query asked, since it tells when the list shrinks.
  const readPage = (page: number): Promise<Page<Item>> =>
    list.readPage({ page, take: PAGE_SIZE, countUpTo: undefined });
  // Swedish dates are 2026-12-31 23:59:59.
  const format = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  const time = (iso: string | null): Cell => iso && format.format(new Date(iso));
  // Read before the answer starts, so that a refusal is still an error and not a file.
  const first = await readPage(1);

  async function* lines(): AsyncGenerator<string> {
    yield BOM + csvLines([columns.map(([title]) => title)]);
    // An item that is added meanwhile pushes one that was written onto the next page.
    const written = new Set<string | number>();
    let { total } = first;
    for (let page = 1; ; page += 1) {
      const { items, total: now } = page === 1 ? first : await readPage(page);
      // One that leaves the list meanwhile pulls an unwritten one back onto the page before.
      const pulled = now < total ? (await readPage(page - 1)).items : [];
      total = now;
      const distinct = new Map([...pulled, ...items].map((item) => [keyOf(item), item]));
      const fresh = [...distinct.values()].filter((item) => !written.has(keyOf(item)));
      for (const item of fresh) written.add(keyOf(item));
      yield csvLines(fresh.map((item) => columns.map(([, cell]) => cell(item, time))));
      if (items.length < PAGE_SIZE) return;
      await yieldTurn();
    }
  }
  const stream = Readable.from(lines(), { objectMode: false });
  return new Download(stream, 'text/csv; charset=utf-8', { filename: `${name}.csv` });
}
