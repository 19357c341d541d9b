import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Purpose } from '../../evidence';
import { instant } from '../database/database';

/** What `rubrica trust import` installed, and every seal that the operator has supplied. */
export const trustedCertificates = pgTable(
  'trusted_certificates',
  {
    fingerprint: text().notNull(),
    purpose: text().$type<Purpose>().notNull(),
    certificate: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.fingerprint, table.purpose] })],
);
