import {
  ID_FIELD_WORDS,
  ID_TYPE_WORDS,
  STANDING_WORDS,
  type IdFields,
  type LongListQuery,
  type Page,
  type ReportFilters,
  type ReportStanding,
  type ReportSummary,
} from '@rubrica/shared/contracts';
import { and, eq, isNull, ne, type SQL } from 'drizzle-orm';
import type { CsvColumn } from '../../../platform/csv/export-list';
import { isInDays } from '../../../platform/database/by-day';
import { readPage } from '../../../platform/database/read-page';
import { hasEveryWord } from '../../../platform/database/search';
import type { Platform } from '../../../platform/platform';
import { reports } from '../tables';
import { presentSummary } from './read-report';

export function isListed(companyId: string, standing?: ReportStanding): SQL | undefined {
  return and(
    eq(reports.companyId, companyId),
    isNull(reports.hiddenAt),
    standing ? eq(reports.standing, standing) : ne(reports.standing, 'invalidated'),
  );
}

function filterOf(companyId: string, filters: ReportFilters): SQL | undefined {
  const { search, validity, progress, standing } = filters;
  return and(
    isListed(companyId, standing),
    validity && eq(reports.validity, validity),
    progress && eq(reports.progress, progress),
    isInDays(reports.createdAt, filters),
    search ? hasEveryWord(reports.searchText, search) : undefined,
  );
}

/** Newest first. */
export async function listReports(
  { db }: Platform,
  companyId: string,
  query: ReportFilters & LongListQuery,
): Promise<Page<ReportSummary>> {
  const filter = filterOf(companyId, query);
  const found = await readPage(db, { table: reports, companyId, filter }, query);
  return { ...found, items: found.items.map(presentSummary) };
}

const FIELDS: (keyof IdFields)[] = [
  'name',
  'curp',
  'elector_key',
  'document_number',
  'birth_date',
  'expiry_date',
  'address',
];

export const REPORT_COLUMNS: CsvColumn<ReportSummary>[] = [
  ['Folio', ({ id }) => id],
  ['Estado', ({ standing }) => STANDING_WORDS[standing]],
  [
    'Resultado automático',
    ({ progress, validity }) => (progress === 'completed' ? validity : null),
  ],
  ['Documento', ({ document }) => document.document_type && ID_TYPE_WORDS[document.document_type]],
  ...FIELDS.map((key): CsvColumn<ReportSummary> => [
    ID_FIELD_WORDS[key],
    ({ document }) => document.fields[key] ?? null,
  ]),
  ['Correo', ({ email }) => email],
  ['Teléfono', ({ phone }) => phone],
  ['Referencia', ({ externalId }) => externalId],
  ['Número de solicitud', ({ numeroSolicitud }) => numeroSolicitud],
  ['Revisó', ({ review }) => review?.by ?? null],
  ['Nota de la revisión', ({ review }) => review?.note ?? null],
  ['Creado', ({ createdAt }, time) => time(createdAt)],
  ['Terminado', ({ completedAt }, time) => time(completedAt)],
];
