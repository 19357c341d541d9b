import type { Readable } from 'node:stream';
import {
  BULK_ROW_WORDS,
  BULK_STATUS_WORDS,
  DOCUMENT_STATUS_WORDS,
  roleName,
  type BulkRow,
  type BulkRowQuery,
  type BulkSummary,
} from '@rubrica/shared/contracts';
import { exportList, type CsvColumn } from '../../../platform/csv/export-list';
import { BOM, csvLines } from '../../../platform/csv/write-csv';
import { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { companionName } from '../file-names';
import { findTemplate, type TemplateScope } from '../templates/find-template';
import { findBulk, type BulkScope } from './find-bulk';
import { listRows } from './read-bulk';
import { targetsOf } from './targets';

export const BULK_COLUMNS: CsvColumn<BulkSummary>[] = [
  ['Id', ({ id }) => id],
  ['Archivo', ({ fileName }) => fileName],
  ['Template', ({ templateName }) => templateName],
  ['Estado', ({ status }) => BULK_STATUS_WORDS[status]],
  ['Filas', ({ rowCount }) => rowCount],
  ['Enviadas', ({ counts }) => counts.sent],
  ['Con problemas', ({ counts }) => counts.invalid + counts.failed],
  ['Creado', ({ createdAt }, time) => time(createdAt)],
  ['Terminado', ({ finishedAt }, time) => time(finishedAt)],
];

/** The sheet's own columns come first, so that the rows with problems can be mended and sent again. */
export async function exportRows(
  platform: Platform,
  scope: BulkScope,
  query: BulkRowQuery & { timeZone: string },
): Promise<Download<Readable>> {
  const { columns, template } = await findBulk(platform.db, scope);
  type Column = CsvColumn<BulkRow>;
  const own = columns.map(({ title }, at): Column => [title, ({ cells }) => cells[at]]);
  const links = template.layout.signers.map((role, at): Column => [
    `Enlace ${roleName(role, at)}`,
    ({ document }) => document?.signers[at]?.inviteUrl,
  ]);
  return exportList<BulkRow>({
    name: 'envío masivo',
    timeZone: query.timeZone,
    columns: [
      ...own,
      ['Fila original', ({ line }) => line],
      ['Resultado del envío', ({ state }) => BULK_ROW_WORDS[state]],
      ['Problemas del envío', ({ problems }) => problems.map(({ message }) => message).join('; ')],
      ['Folio del documento', ({ document }) => document?.id],
      [
        'Estado del documento',
        ({ document }) => document && DOCUMENT_STATUS_WORDS[document.status],
      ],
      ...links,
    ],
    keyOf: ({ line }) => line,
    readPage: (paging) => listRows(platform, scope, { ...query, ...paging }),
  });
}

/** A sheet to fill in, with the titles that map themselves. */
export async function downloadBlankSheet(
  platform: Platform,
  scope: TemplateScope,
): Promise<Download> {
  const { layout } = await findTemplate(platform, scope);
  const titles = targetsOf(layout).map(({ header }) => header);
  return new Download(Buffer.from(BOM + csvLines([titles])), 'text/csv; charset=utf-8', {
    filename: companionName(layout, 'envío masivo', 'csv'),
  });
}
