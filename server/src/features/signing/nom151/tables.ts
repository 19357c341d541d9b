import type { Constancia } from '@rubrica/shared/contracts';
import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform/database/database';
import { documents } from '../tables';

/** A token over a document's final PDF. One that did not verify as NOM-151 may be replaced. */
export const constancias = pgTable('constancias', {
  documentId: text()
    .primaryKey()
    .references(() => documents.id),
  /** The RFC 3161 response, in base64. */
  token: text().notNull(),
  /** As judged when it was stored. */
  verdict: jsonb().$type<Constancia>().notNull(),
  createdAt: instant().notNull(),
});
export type ConstanciaRow = typeof constancias.$inferSelect;
