import type { ProvenFiel } from '@rubrica/shared/contracts';
import { customType, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform/database/database';
import { signers } from '../tables';

const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

/** A signer's revision, between `sign/prepare/fiel` and their signature. Only the newest counts. */
export const fielDrafts = pgTable(
  'fiel_drafts',
  {
    signerId: text()
      .primaryKey()
      .references(() => signers.id),
    signatureId: text().notNull(),
    /** The revision that it extends. */
    revision: integer().notNull(),
    values: jsonb().$type<string[]>().notNull(),
    certificateSha256: text().notNull(),
    fiel: jsonb().$type<ProvenFiel>().notNull(),
    appended: bytes().notNull(),
    contentsAt: integer().notNull(),
    capacity: integer().notNull(),
    toSign: bytes().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.expiresAt)],
);
export type FielDraft = typeof fielDrafts.$inferSelect;
