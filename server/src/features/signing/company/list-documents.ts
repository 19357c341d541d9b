import {
  DOCUMENT_STATUS_WORDS,
  DOCUMENT_TYPE_WORDS,
  type DocumentQuery,
  type DocumentSummary,
  type Page,
  type SignerProgress,
} from '@rubrica/shared/contracts';
import { and, desc, eq, or } from 'drizzle-orm';
import type { CsvColumn } from '../../../platform/csv/export-list';
import { hasEveryWord } from '../../../platform/database/search';
import type { Platform } from '../../../platform/platform';
import { withSigners } from '../load-document';
import { documents } from '../tables';
import { presentSummary } from './present';

/** A search also finds a document by its id. */
export async function listDocuments(
  { db }: Platform,
  companyId: string,
  { page, take, search, status, templateId, proceedingId }: DocumentQuery,
): Promise<Page<DocumentSummary>> {
  const filter = and(
    eq(documents.companyId, companyId),
    status && eq(documents.status, status),
    templateId ? eq(documents.templateId, templateId) : undefined,
    proceedingId ? eq(documents.proceedingId, proceedingId) : undefined,
    search ? or(hasEveryWord(documents.searchText, search), eq(documents.id, search)) : undefined,
  );
  const rows = await db
    .select()
    .from(documents)
    .where(filter)
    .orderBy(desc(documents.createdAt), desc(documents.id))
    .limit(take)
    .offset((page - 1) * take);
  const items = (await withSigners(db, rows)).map(presentSummary);
  return { items, total: await db.$count(documents, filter), page, take };
}

function listed(signers: SignerProgress[]): string {
  const described = signers.map(({ name, email, phone }) => {
    const address = email ?? phone ?? 'Sin asignar';
    return name ? `${name} (${address})` : address;
  });
  return described.join('; ');
}

export const DOCUMENT_COLUMNS: CsvColumn<DocumentSummary>[] = [
  ['Folio', ({ id }) => id],
  ['Documento', ({ name }) => name],
  ['Tipo', ({ type }) => DOCUMENT_TYPE_WORDS[type]],
  ['Estado', ({ status }) => DOCUMENT_STATUS_WORDS[status]],
  ['Referencia', ({ externalId }) => externalId],
  ['Número de solicitud', ({ numeroSolicitud }) => numeroSolicitud],
  ['Firmaron', ({ signers }) => listed(signers.filter(({ status }) => status === 'signed'))],
  ['No han firmado', ({ signers }) => listed(signers.filter(({ status }) => status !== 'signed'))],
  ['Creado', ({ createdAt }, time) => time(createdAt)],
  ['Completado', ({ completedAt }, time) => time(completedAt)],
  ['Vence', ({ expiresAt }, time) => time(expiresAt)],
];
