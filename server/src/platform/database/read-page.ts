import type { LongListQuery, Page } from '@rubrica/shared/contracts';
import { desc, inArray, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { rowsOf, type Db } from './database';

/** Up to this many matches are cheaper to gather and sort than to meet by walking the table. */
const FEW = 1000;

type DatedTable = PgTable & { id: PgColumn; createdAt: PgColumn };
type Paging = Pick<LongListQuery, 'page' | 'take' | 'countUpTo'>;

/** The rows of one page, newest first, with no count. */
export async function readNewest<Table extends DatedTable>(
  db: Db,
  table: Table,
  filter: SQL | undefined,
  { page, take }: Paging,
): Promise<Table['$inferSelect'][]> {
  const source: PgTable = table;
  return await db
    .select()
    .from(source)
    .where(filter)
    .orderBy(desc(table.createdAt), desc(table.id))
    .limit(take)
    .offset((page - 1) * take);
}

/**
 * A page of a list that may be long, newest first. Asked for the page alone, the planner would walk
 * every row by date in the hope of filling it soon. So the matches are gathered first, and the walk
 * is left for when they prove to be many.
 */
export async function readPage<Table extends DatedTable>(
  db: Db,
  table: Table,
  filter: SQL | undefined,
  { page, take, countUpTo }: Paging,
): Promise<Page<Table['$inferSelect']>> {
  const limit = Math.max(countUpTo ?? FEW, page * take);
  const [found] = await rowsOf<{ total: number; ids: string[] }>(
    db,
    sql`with found as materialized (
        select id, created_at from ${table} where ${filter} limit ${limit + 1}
      )
      select (select count(*)::int from found) as total, array(
        select id from found order by created_at desc, id desc limit ${take} offset ${(page - 1) * take}
      ) as ids`,
  );
  if (found && found.total <= limit) {
    const items = await readNewest(db, table, inArray(table.id, found.ids), { page: 1, take });
    return { items, total: found.total, page, take };
  }

  const items = await readNewest(db, table, filter, { page, take });
  if (countUpTo) return { items, total: limit, hasMore: true, page, take };
  return { items, total: await db.$count(table, filter), page, take };
}
