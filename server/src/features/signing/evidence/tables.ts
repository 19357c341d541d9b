import { index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform/database/database';
import { documents } from '../tables';

/** Each issue of a document's evidence is kept, because the XML names the sheet by its hash. */
export const evidenceIssues = pgTable(
  'evidence_issues',
  {
    documentId: text()
      .notNull()
      .references(() => documents.id),
    /** A hash of all that can change after completion, such as the audit head and the letterhead. */
    basis: text().notNull(),
    sheetFile: text().notNull(),
    sheetSha256: text().notNull(),
    xmlFile: text().notNull(),
    /** Every member of the ZIP but the upload and the final PDF. */
    annexFile: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.documentId, table.basis] }),
    index().on(table.sheetSha256),
  ],
);
export type EvidenceIssue = typeof evidenceIssues.$inferSelect;
