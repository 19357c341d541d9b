import {
  DOCUMENT_STATUS_WORDS,
  DOCUMENT_TYPE_WORDS,
  type DocumentQuery,
  type DocumentSummary,
  type Page,
  type SignerProgress,
} from '@rubrica/shared/contracts';
import type { CsvColumn } from '../../../platform/csv/export-list';
import { readNewest, readPage } from '../../../platform/database/read-page';
import type { Platform } from '../../../platform/platform';
import { readTableFields } from '../../accounts';
import { withSigners } from '../load-document';
import { documents } from '../tables';
import { countAllDocuments } from '../tallies/read-tallies';
import { filterOf, isNarrowed } from './document-filters';
import { presentSummary } from './present';
import { fieldValueOf } from './table-fields';

export async function listDocuments(
  platform: Platform,
  companyId: string,
  query: DocumentQuery,
): Promise<Page<DocumentSummary>> {
  const { db } = platform;
  const { page, take } = query;
  const columns = await readTableFields(platform, companyId);
  const list = {
    table: documents,
    companyId,
    filter: filterOf(platform, companyId, query, columns),
  };
  const found = isNarrowed(query)
    ? await readPage(db, list, query)
    : {
        items: await readNewest(db, list, query),
        total: await countAllDocuments(db, companyId, query.status),
      };
  const items = (await withSigners(db, found.items)).map((loaded) => {
    const fields = columns.map(({ key }) => ({ key, value: fieldValueOf(loaded, key) }));
    return { ...presentSummary(loaded), ...(fields.length > 0 && { fields }) };
  });
  return { ...found, items, page, take };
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
