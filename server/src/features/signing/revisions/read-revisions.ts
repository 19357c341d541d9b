import { and, eq, lte } from 'drizzle-orm';
import type { Db } from '../../../platform/database/database';
import type { Platform } from '../../../platform/platform';
import { revisions, type DocumentRow, type RevisionRow } from '../tables';

/** Oldest first, up to the one that `document` names. */
export function listRevisions(db: Db, document: DocumentRow): Promise<RevisionRow[]> {
  return db
    .select()
    .from(revisions)
    .where(and(eq(revisions.documentId, document.id), lte(revisions.sequence, document.revision)))
    .orderBy(revisions.sequence);
}

/** The newest revision as a whole PDF: the base, and what each revision appended. */
export async function readCurrentPdf(
  { db, storage }: Platform,
  document: DocumentRow,
): Promise<Buffer> {
  const files = [document.baseFile, ...(await listRevisions(db, document)).map(({ file }) => file)];
  return Buffer.concat(await Promise.all(files.map((file) => storage.get(file))));
}
