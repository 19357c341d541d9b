import type { LongListQuery, Page } from '@rubrica/shared/contracts';
import { and, desc, eq, gte, inArray, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { rowsOf, type Db } from './database';

/** Up to this many matches are cheaper to gather and sort than to meet by walking the table. */
const FEW = 1000;
/** How far a search walks in the hope of filling its page. */
const RECENT = 2000;

type DatedTable = PgTable & { id: PgColumn; companyId: PgColumn; createdAt: PgColumn };
type Paging = Pick<LongListQuery, 'page' | 'take'>;

interface List<Table> {
  table: Table;
  companyId: string;
  /** It includes the company. */
  filter: SQL | undefined;
  /** The same filter for one row at a time, where `filter` finds every match before it gives any. */
  rowFilter?: SQL | undefined;
}

/** The rows of one page, newest first, with no count. */
export async function readNewest<Table extends DatedTable>(
  db: Db,
  { table, filter }: Omit<List<Table>, 'companyId'>,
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

/** Finds the matches in any order, up to `limit`, and only then sorts them. */
async function gather<Table extends DatedTable>(
  db: Db,
  { table, filter }: List<Table>,
  { page, take }: Paging,
  limit: number | null,
): Promise<{ total: number; ids: string[] }> {
  const [found] = await rowsOf<{ total: number; ids: string[] }>(
    db,
    sql`with found as materialized (
        select id, created_at from ${table} where ${filter} limit ${limit}
      )
      select (select count(*)::int from found) as total, array(
        select id from found order by created_at desc, id desc limit ${take} offset ${(page - 1) * take}
      ) as ids`,
  );
  return found ?? { total: 0, ids: [] };
}

function amongRecent({ table, companyId }: List<DatedTable>): SQL {
  const edge = sql`(select created_at from ${table} where ${eq(table.companyId, companyId)}
    order by created_at desc offset ${RECENT} limit 1)`;
  return gte(table.createdAt, sql`coalesce(${edge}, '-infinity')`);
}

/**
 * A page of a list that may be long, newest first. Asked for the page alone, the planner would walk
 * every row by date in the hope of filling it soon. So the matches are gathered first, and the walk
 * is left for when they prove to be many.
 */
export async function readPage<Table extends DatedTable>(
  db: Db,
  list: List<Table>,
  query: LongListQuery,
): Promise<Page<Table['$inferSelect']>> {
  const { table, filter, rowFilter = filter } = list;
  const { page, take, countUpTo, search } = query;
  const withRows = async (found: {
    total: number;
    ids: string[];
  }): Promise<Page<Table['$inferSelect']>> => {
    const chosen = { table, filter: inArray(table.id, found.ids) };
    return {
      items: await readNewest(db, chosen, { page: 1, take }),
      total: found.total,
      page,
      take,
    };
  };

  const limit = Math.max(countUpTo ?? FEW, page * take);
  const some = await gather(db, list, query, limit + 1);
  if (some.total <= limit) return withRows(some);

  // A word's many matches may all be old, and no index has them by date.
  const walked = search && page * take <= RECENT ? and(rowFilter, amongRecent(list)) : filter;
  const items = await readNewest(db, { table, filter: walked }, query);
  if (items.length < take) return withRows(await gather(db, list, query, null));
  if (countUpTo) return { items, total: limit, hasMore: true, page, take };
  return { items, total: await db.$count(table, filter), page, take };
}
