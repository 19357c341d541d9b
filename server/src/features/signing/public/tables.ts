import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform/database/database';

/** Codes that open the public search for an address. They are deleted after a day. */
export const searchCodes = pgTable(
  'search_codes',
  {
    id: text().primaryKey(),
    email: text().notNull(),
    mac: text().notNull(),
    tries: integer().notNull(),
    createdAt: instant().notNull(),
    usedAt: instant(),
  },
  (table) => [index().on(table.email, table.createdAt), index().on(table.createdAt)],
);
