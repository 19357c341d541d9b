import path from 'node:path';
import { and, eq, like } from 'drizzle-orm';
import { pgTable, text } from 'drizzle-orm/pg-core';
import fc from 'fast-check';
import { newDataFolder } from '../../../test/support/data-folder';
import { createLog } from '../log';
import { instant } from './database';
import { openEmbeddedDatabase } from './open-embedded-database';
import { readPage } from './read-page';

const notes = pgTable('notes', {
  id: text(),
  companyId: text(),
  createdAt: instant(),
  words: text(),
});

/** Newest first, and three share each moment. */
const ROWS = Array.from({ length: 4000 }, (_, age) => ({
  id: String(9999 - age),
  companyId: 'ours',
  createdAt: new Date(2e12 - Math.floor(age / 3) * 1000),
  words: ['all', age % 3 === 0 && 'many', age % 50 === 0 && 'few', age > 2500 && 'old']
    .filter(Boolean)
    .join(' '),
}));

test('any page of any search is a slice of its matches, counted as far as was asked', async () => {
  const folder = path.join(await newDataFolder(), 'database');
  const { db, close } = await openEmbeddedDatabase(folder, createLog('silent'));
  try {
    await db.execute(
      'create table notes (id text primary key, company_id text, created_at timestamptz, words text)',
    );
    await db.insert(notes).values(ROWS.toReversed());
    await db.execute("insert into notes select id || '+', 'theirs', created_at, words from notes");

    const queries = fc.record({
      search: fc.constantFrom('all', 'many', 'few', 'old', 'none'),
      page: fc.constantFrom(1, 2, 14, 15, 25, 41),
      take: fc.constantFrom(10, 100),
      countUpTo: fc.constantFrom(undefined, 1, 80, 1000),
    });
    for (const query of fc.sample(queries, { seed: 12, numRuns: 120 })) {
      const { search, page, take, countUpTo } = query;
      const matches = ROWS.filter(({ words }) => words.includes(search));
      const filter = and(eq(notes.companyId, 'ours'), like(notes.words, `%${search}%`));
      const { items, total, hasMore } = await readPage(
        db,
        { table: notes, companyId: 'ours', filter },
        query,
      );

      expect([query, items]).toEqual([query, matches.slice((page - 1) * take, page * take)]);
      expect([query, total]).toEqual([
        query,
        hasMore ? Math.max(countUpTo, page * take) : matches.length,
      ]);
      expect(Boolean(hasMore)).toBe(total < matches.length);
      if (search === 'all' && countUpTo && page < 40) expect(hasMore).toBe(true);
    }
  } finally {
    await close();
  }
}, 120_000);
