import type { DocumentDetails } from '@rubrica/shared/contracts';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import { documents, type DocumentRow } from '../tables';
import { proceedings, type ProceedingRow } from './tables';

export interface ProceedingScope {
  companyId: string;
  proceedingId: string;
}

export function isProceeding({ companyId, proceedingId }: ProceedingScope): SQL | undefined {
  return and(eq(proceedings.id, proceedingId), eq(proceedings.companyId, companyId));
}

export function isInProceeding({ companyId, proceedingId }: ProceedingScope): SQL | undefined {
  return and(eq(documents.proceedingId, proceedingId), eq(documents.companyId, companyId));
}

/** With `lock`, nobody else can change the proceeding until the transaction `db` ends. */
export async function findProceeding(
  db: Db,
  scope: ProceedingScope,
  { lock = false } = {},
): Promise<ProceedingRow> {
  const query = db.select().from(proceedings).where(isProceeding(scope));
  const [proceeding] = await (lock ? query.for('update') : query);
  if (!proceeding) throw new AppError('proceeding_not_found');
  return proceeding;
}

/** Oldest first. */
export function documentsIn(db: Db, scope: ProceedingScope): Promise<DocumentRow[]> {
  return db
    .select()
    .from(documents)
    .where(isInProceeding(scope))
    .orderBy(documents.createdAt, documents.id);
}

export async function proceedingOf(
  db: Db,
  { companyId, proceedingId }: DocumentRow,
): Promise<DocumentDetails['proceeding']> {
  if (proceedingId === null) return null;
  const [found] = await db
    .select({ id: proceedings.id, name: proceedings.name })
    .from(proceedings)
    .where(isProceeding({ companyId, proceedingId }));
  return found ?? null;
}
