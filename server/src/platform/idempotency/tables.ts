import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/database';

/** What each `Idempotency-Key` of a company created. */
export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    companyId: text().notNull(),
    key: text().notNull(),
    requestSha256: text().notNull(),
    createdId: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.key] })],
);
