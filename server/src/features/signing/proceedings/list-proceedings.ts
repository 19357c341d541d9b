import {
  PROCEEDING_STATUS_WORDS,
  type Page,
  type ProceedingQuery,
  type ProceedingSummary,
  type TableField,
} from '@rubrica/shared/contracts';
import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { isoOrNull } from '../../../platform/clock';
import type { CsvColumn } from '../../../platform/csv/export-list';
import type { Db } from '../../../platform/database/database';
import { readPage } from '../../../platform/database/read-page';
import { hasEveryWord } from '../../../platform/database/search';
import type { Platform } from '../../../platform/platform';
import { readTableFields } from '../../accounts';
import { fieldValueOf, matchesSearch } from '../company/table-fields';
import { withSigners } from '../load-document';
import { documents } from '../tables';
import { proceedings, type ProceedingRow } from './tables';

export function presentProceeding(row: ProceedingRow): ProceedingSummary {
  const { id, name, numeroSolicitud, requestedAmount, status, documentCount, completedCount } = row;
  const times = { createdAt: row.createdAt.toISOString(), completedAt: isoOrNull(row.completedAt) };
  return {
    id,
    name,
    numeroSolicitud,
    requestedAmount,
    status,
    documentCount,
    completedCount,
    ...times,
  };
}

/** A proceeding is found by its own words or by a document's. Both forms choose the same ones. */
function matching(
  db: Db,
  companyId: string,
  search: string,
  columns: TableField[],
): Record<'atOnce' | 'oneByOne', SQL> {
  const byItself = or(hasEveryWord(proceedings.searchText, search), eq(proceedings.id, search));
  const byDocument = and(eq(documents.companyId, companyId), matchesSearch(search, columns));
  const byThemselves = db
    .select({ id: proceedings.id })
    .from(proceedings)
    .where(and(eq(proceedings.companyId, companyId), byItself));
  const byDocuments = db.select({ id: documents.proceedingId }).from(documents).where(byDocument);
  const isInside = eq(documents.proceedingId, proceedings.id);
  return {
    // Joined by `or`, the two halves could not use their indexes.
    atOnce: sql`${proceedings.id} in (${byThemselves} union all ${byDocuments})`,
    // The offset keeps the planner from reading every document into a hash table.
    oneByOne: sql`(${byItself} or exists (
      select from ${documents} where ${isInside} and ${byDocument} offset 0
    ))`,
  };
}

/** A column holds the proceeding's own number, or else the value of its first document with one. */
async function withFields(
  db: Db,
  companyId: string,
  items: ProceedingSummary[],
  columns: TableField[],
): Promise<ProceedingSummary[]> {
  if (columns.length === 0) return items;
  const readsDocuments = columns.some(({ key }) => key !== 'numeroSolicitud');
  const ids = readsDocuments ? items.map(({ id }) => id) : [];
  const rows = await db
    .select()
    .from(documents)
    .where(and(eq(documents.companyId, companyId), inArray(documents.proceedingId, ids)))
    .orderBy(documents.createdAt, documents.id);
  const loaded = await withSigners(db, rows);

  return items.map((item) => {
    const inside = loaded.filter(({ document }) => document.proceedingId === item.id);
    const valueOf = (key: string): string | null =>
      key === 'numeroSolicitud'
        ? item.numeroSolicitud
        : (inside.map((one) => fieldValueOf(one, key)).find(Boolean) ?? null);
    return { ...item, fields: columns.map(({ key }) => ({ key, value: valueOf(key) })) };
  });
}

export async function listProceedings(
  platform: Platform,
  companyId: string,
  query: ProceedingQuery,
): Promise<Page<ProceedingSummary>> {
  const { db } = platform;
  const { search, status } = query;
  const columns = await readTableFields(platform, companyId);
  const scope = and(eq(proceedings.companyId, companyId), status && eq(proceedings.status, status));
  const matches = search ? matching(db, companyId, search, columns) : undefined;
  const list = {
    table: proceedings,
    companyId,
    filter: and(scope, matches?.atOnce),
    rowFilter: and(scope, matches?.oneByOne),
  };
  const found = await readPage(db, list, query);
  const items = await withFields(db, companyId, found.items.map(presentProceeding), columns);
  return { ...found, items };
}

export const PROCEEDING_COLUMNS: CsvColumn<ProceedingSummary>[] = [
  ['Id', ({ id }) => id],
  ['Expediente', ({ name }) => name],
  ['Número de solicitud', ({ numeroSolicitud }) => numeroSolicitud],
  ['Estado', ({ status }) => PROCEEDING_STATUS_WORDS[status]],
  ['Documentos', ({ documentCount }) => documentCount],
  ['Completados', ({ completedCount }) => completedCount],
  ['Creado', ({ createdAt }, time) => time(createdAt)],
  ['Completado', ({ completedAt }, time) => time(completedAt)],
  ['Monto solicitado', ({ requestedAmount }) => requestedAmount && requestedAmount / 100],
];
