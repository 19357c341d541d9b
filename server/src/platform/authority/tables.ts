import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/database';

/** The built-in root, seal and timestamp authority. */
export const authorityKeys = pgTable('authority_keys', {
  purpose: text().$type<'root' | 'seal' | 'timestamp'>().primaryKey(),
  certificate: text().notNull(),
  encryptedKey: text().notNull(),
  createdAt: instant().notNull(),
});
