import { and, gte, lt, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { startOfDay, type Period } from '../calendar';

export function isInPeriod(column: PgColumn, { start, end }: Period): SQL | undefined {
  return and(gte(column, start), lt(column, end));
}

/** Both days count, and either may be left open. */
export function isInDays(
  column: PgColumn,
  { from, to, timeZone }: { from?: string; to?: string; timeZone: string },
): SQL | undefined {
  return and(
    from ? gte(column, startOfDay(from, timeZone)) : undefined,
    to ? lt(column, startOfDay(to, timeZone, 1)) : undefined,
  );
}

/**
 * The column's day among the period's, from 1. The days' edges come from Node, as they do for the
 * lists, so that a database with other time zone rules cannot disagree with them.
 */
export function placeInPeriod(column: PgColumn, period: Period): SQL<number> {
  const edges = `{${period.starts.map((start) => start.toISOString()).join(',')}}`;
  // As a subquery the edges are parsed once, and not for each row.
  return sql<number>`width_bucket(${column}, (select ${edges}::text::timestamptz[]))`;
}
