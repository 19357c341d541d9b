import type { DeliveryState, WebhookAttempt, WebhookType } from '@rubrica/shared/contracts';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/database';
import { companies } from '../accounts';

export const endpoints = pgTable('webhook_endpoints', {
  companyId: text()
    .primaryKey()
    .references(() => companies.id),
  /** A URL often holds a password or a token of its own. Null while deliveries are off. */
  encryptedUrl: text(),
  encryptedSecret: text().notNull(),
  /** The secret before the last rotation, which also signs until then. */
  oldEncryptedSecret: text(),
  oldSecretSignsUntil: instant(),
});

/** One event, and what became of it. */
export const deliveries = pgTable(
  'webhook_deliveries',
  {
    id: text().primaryKey(),
    companyId: text().notNull(),
    type: text().$type<WebhookType>().notNull(),
    subjectId: text(),
    body: text().notNull(),
    state: text().$type<DeliveryState>().notNull(),
    attempts: jsonb().$type<WebhookAttempt[]>().notNull(),
    /** Rises whenever a try is planned. A job that carries an older number does nothing. */
    turn: integer().notNull(),
    nextAttemptAt: instant(),
    /** A try that fails after this is the last. */
    retryUntil: instant().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.companyId, table.createdAt),
    index().on(table.companyId, table.state),
  ],
);
export type DeliveryRow = typeof deliveries.$inferSelect;
