import {
  DOCUMENT_TYPE_WORDS,
  roleName,
  type Page,
  type SearchQuery,
  type Template,
  type TemplateSummary,
} from '@rubrica/shared/contracts';
import { and, desc, eq, or } from 'drizzle-orm';
import type { CsvColumn } from '../../../platform/csv/export-list';
import { hasEveryWord } from '../../../platform/database/search';
import type { Platform } from '../../../platform/platform';
import { documents } from '../tables';
import { findTemplate, type TemplateScope } from './find-template';
import { templates, type TemplateRow } from './tables';

async function summaryOf({ db }: Platform, row: TemplateRow): Promise<TemplateSummary> {
  const { id, companyId, layout, version, fileName } = row;
  const isFromIt = and(eq(documents.templateId, id), eq(documents.companyId, companyId));
  return {
    id,
    name: layout.name,
    type: layout.type ?? 'contrato',
    version,
    fileName,
    pageCount: row.pages.length,
    roles: layout.signers.map(roleName),
    documentCount: await db.$count(documents, isFromIt),
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function readTemplate(platform: Platform, scope: TemplateScope): Promise<Template> {
  const row = await findTemplate(platform, scope);
  return { ...row.layout, ...(await summaryOf(platform, row)), pages: row.pages };
}

export async function listTemplates(
  platform: Platform,
  companyId: string,
  { page, take, search }: SearchQuery,
): Promise<Page<TemplateSummary>> {
  const { db } = platform;
  const filter = and(
    eq(templates.companyId, companyId),
    search ? or(hasEveryWord(templates.searchText, search), eq(templates.id, search)) : undefined,
  );
  const rows = await db
    .select()
    .from(templates)
    .where(filter)
    .orderBy(desc(templates.createdAt), desc(templates.id))
    .limit(take)
    .offset((page - 1) * take);
  const items = await Promise.all(rows.map((row) => summaryOf(platform, row)));
  return { items, total: await db.$count(templates, filter), page, take };
}

export const TEMPLATE_COLUMNS: CsvColumn<TemplateSummary>[] = [
  ['Id', ({ id }) => id],
  ['Template', ({ name }) => name],
  ['Tipo', ({ type }) => DOCUMENT_TYPE_WORDS[type]],
  ['Roles', ({ roles }) => roles.join('; ')],
  ['Páginas', ({ pageCount }) => pageCount],
  ['Documentos enviados', ({ documentCount }) => documentCount],
  ['Creado', ({ createdAt }, time) => time(createdAt)],
  ['Modificado', ({ updatedAt }, time) => time(updatedAt)],
];
