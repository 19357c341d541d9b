import type { DocumentQuery, DocumentSummary, Page } from '@rubrica/shared/contracts';
import { and, desc, eq, inArray, like, or, type SQL } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import { documents, signers } from '../tables';
import { presentSummary } from './present';
import { fold } from './search-text';

/** Every word must appear, in any order. An id finds its document. */
function matching(search: string): SQL | undefined {
  const words = fold(search).split(' ').filter(Boolean);
  const patterns = words.map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
  const hasEveryWord = and(...patterns.map((pattern) => like(documents.searchText, pattern)));
  return hasEveryWord && or(hasEveryWord, eq(documents.id, search));
}

export async function listDocuments(
  { db }: Platform,
  companyId: string,
  { page, take, search = '', status }: DocumentQuery,
): Promise<Page<DocumentSummary>> {
  const filter = and(
    eq(documents.companyId, companyId),
    status && eq(documents.status, status),
    matching(search),
  );
  const rows = await db
    .select()
    .from(documents)
    .where(filter)
    .orderBy(desc(documents.createdAt), desc(documents.id))
    .limit(take)
    .offset((page - 1) * take);
  const people = await db
    .select()
    .from(signers)
    .where(
      inArray(
        signers.documentId,
        rows.map(({ id }) => id),
      ),
    )
    .orderBy(signers.index);

  const items = rows.map((document) =>
    presentSummary({
      document,
      signers: people.filter(({ documentId }) => documentId === document.id),
    }),
  );
  return { items, total: await db.$count(documents, filter), page, take };
}
