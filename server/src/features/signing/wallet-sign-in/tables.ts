import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform/database/database';

/** The nonces that signed someone in, kept until they expire. No address is stored. */
export const spentNonces = pgTable(
  'spent_nonces',
  { nonce: text().primaryKey(), expiresAt: instant().notNull() },
  (table) => [index().on(table.expiresAt)],
);
