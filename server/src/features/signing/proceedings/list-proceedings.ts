import {
  PROCEEDING_STATUS_WORDS,
  type Page,
  type ProceedingQuery,
  type ProceedingSummary,
} from '@rubrica/shared/contracts';
import { and, desc, eq, inArray, or, type SQL } from 'drizzle-orm';
import { isoOrNull } from '../../../platform/clock';
import type { CsvColumn } from '../../../platform/csv/export-list';
import type { Db } from '../../../platform/database/database';
import { hasEveryWord } from '../../../platform/database/search';
import type { Platform } from '../../../platform/platform';
import { documents } from '../tables';
import { proceedings, type ProceedingRow } from './tables';

export function presentProceeding(row: ProceedingRow): ProceedingSummary {
  const { id, name, numeroSolicitud, status, documentCount, completedCount } = row;
  const times = { createdAt: row.createdAt.toISOString(), completedAt: isoOrNull(row.completedAt) };
  return { id, name, numeroSolicitud, status, documentCount, completedCount, ...times };
}

function matching(db: Db, companyId: string, search: string): SQL | undefined {
  const ofMatchingDocuments = db
    .select({ id: documents.proceedingId })
    .from(documents)
    .where(and(eq(documents.companyId, companyId), hasEveryWord(documents.searchText, search)));
  return or(
    hasEveryWord(proceedings.searchText, search),
    eq(proceedings.id, search),
    inArray(proceedings.id, ofMatchingDocuments),
  );
}

export async function listProceedings(
  { db }: Platform,
  companyId: string,
  { page, take, search, status }: ProceedingQuery,
): Promise<Page<ProceedingSummary>> {
  const filter = and(
    eq(proceedings.companyId, companyId),
    status && eq(proceedings.status, status),
    search ? matching(db, companyId, search) : undefined,
  );
  const rows = await db
    .select()
    .from(proceedings)
    .where(filter)
    .orderBy(desc(proceedings.createdAt), desc(proceedings.id))
    .limit(take)
    .offset((page - 1) * take);
  const total = await db.$count(proceedings, filter);
  return { items: rows.map(presentProceeding), total, page, take };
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
];
