import type { PageSize, TemplateInput } from '@rubrica/shared/contracts';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform/database/database';
import { companies } from '../../accounts';

/** As the company gave it, with its roles in order. */
export type Layout = TemplateInput & { name: string };

/** A document keeps its own copy of all this, so editing or deleting a template never reaches it. */
export const templates = pgTable(
  'templates',
  {
    id: text().primaryKey(),
    companyId: text()
      .notNull()
      .references(() => companies.id),
    version: integer().notNull(),
    layout: jsonb().$type<Layout>().notNull(),
    fileName: text().notNull(),
    file: text().notNull(),
    /** In points, as displayed. */
    pages: jsonb().$type<PageSize[]>().notNull(),
    searchText: text().notNull(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [index().on(table.companyId, table.createdAt)],
);
export type TemplateRow = typeof templates.$inferSelect;
