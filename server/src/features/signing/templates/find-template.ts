import { and, eq, type SQL } from 'drizzle-orm';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { templates, type TemplateRow } from './tables';

export interface TemplateScope {
  companyId: string;
  templateId: string;
}

export function isTemplate({ companyId, templateId }: TemplateScope): SQL | undefined {
  return and(eq(templates.id, templateId), eq(templates.companyId, companyId));
}

export async function findTemplate({ db }: Platform, scope: TemplateScope): Promise<TemplateRow> {
  const [template] = await db.select().from(templates).where(isTemplate(scope));
  if (!template) throw new AppError('template_not_found');
  return template;
}

/** A template and its PDF as they were at one moment, whatever is done to it meanwhile. */
export async function openTemplate(
  platform: Platform,
  scope: TemplateScope,
): Promise<{ template: TemplateRow; pdf: Buffer }> {
  const template = await findTemplate(platform, scope);
  try {
    return { template, pdf: await platform.storage.get(template.file) };
  } catch (error) {
    if ((await findTemplate(platform, scope)).file === template.file) throw error;
    return openTemplate(platform, scope);
  }
}
