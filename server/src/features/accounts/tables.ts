import type { CompanySettings, Role, Step } from '@rubrica/shared/contracts';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/database';

export const users = pgTable('users', {
  id: text().primaryKey(),
  email: text().notNull().unique(),
  name: text().notNull(),
  lastName: text().notNull(),
  passwordHash: text().notNull(),
  resetRequestedAt: instant(),
  createdAt: instant().notNull(),
});
export type UserRow = typeof users.$inferSelect;

/** One login on one browser. Deleting the row ends its tokens at once. */
export const sessions = pgTable(
  'sessions',
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    /** Counts rotations of the refresh cookie. */
    generation: integer().notNull(),
    ip: text(),
    userAgent: text(),
    createdAt: instant().notNull(),
    refreshedAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);
export type SessionRow = typeof sessions.$inferSelect;

export const companies = pgTable('companies', {
  id: text().primaryKey(),
  name: text().notNull(),
  emailOwner: text().notNull(),
  ip: jsonb().$type<string[]>().notNull(),
  origin: jsonb().$type<string[]>().notNull(),
  steps: jsonb().$type<Step[]>().notNull(),
  settings: jsonb().$type<CompanySettings>().notNull(),
  publicKey: text().notNull().unique(),
  encryptedSecretKey: text().notNull(),
  /** The pair before the last rotation, which works until then. */
  oldPublicKey: text().unique(),
  oldEncryptedSecretKey: text(),
  oldKeysWorkUntil: instant(),
  logoFile: text(),
  letterheadFile: text(),
  createdAt: instant().notNull(),
});
export type CompanyRow = typeof companies.$inferSelect;

/** A user belongs to one company. */
export const memberships = pgTable(
  'memberships',
  {
    userId: text()
      .primaryKey()
      .references(() => users.id),
    companyId: text()
      .notNull()
      .references(() => companies.id),
    role: text().$type<Role>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.companyId)],
);
