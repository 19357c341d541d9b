import type { RemoteManifest, ShellManifest } from '@rubrica/shared/contracts';
import { boolean, foreignKey, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/database';

/** One build of a remote or of the shell. Never changed or removed, so an open tab keeps its chunks. */
export const releases = pgTable(
  'releases',
  {
    name: text().notNull(),
    /** Of every path and its content. */
    digest: text().notNull(),
    manifest: jsonb().$type<RemoteManifest | ShellManifest>().notNull(),
    /** From each path to the SHA-256 under which it is stored. */
    files: jsonb().$type<Record<string, string>>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.name, table.digest] })],
);
export type ReleaseRow = typeof releases.$inferSelect;

/** The pointer that a release moves. */
export const activeReleases = pgTable(
  'active_releases',
  {
    name: text().primaryKey(),
    digest: text().notNull(),
    enabled: boolean().notNull(),
    /** Start-up moves only a pointer that is still the product's own choice. */
    chosenBy: text().$type<'product' | 'operator'>().notNull(),
    activatedAt: instant().notNull(),
  },
  (table) => [
    foreignKey({
      columns: [table.name, table.digest],
      foreignColumns: [releases.name, releases.digest],
    }),
  ],
);
