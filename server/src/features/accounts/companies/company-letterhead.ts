import { AppError } from '../../../platform/errors';
import { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { findCompany } from './read-company';
import { replaceFile } from './replace-file';

/** The stored files that give a company's evidence sheets their look. */
export interface Stationery {
  logoFile: string | null;
  letterheadFile: string | null;
}

export async function readStationery(platform: Platform, companyId: string): Promise<Stationery> {
  const { logoFile, letterheadFile } = await findCompany(platform, companyId);
  return { logoFile, letterheadFile };
}

/** Null removes it. */
export async function saveLetterhead(
  platform: Platform,
  companyId: string,
  pdf: Buffer | null,
): Promise<void> {
  const page = pdf && (await platform.workers.run('checkLetterhead', { pdf }));
  await replaceFile(platform, companyId, 'letterheadFile', page);
}

export async function readLetterhead(platform: Platform, companyId: string): Promise<Download> {
  const { letterheadFile } = await findCompany(platform, companyId);
  if (letterheadFile === null)
    throw new AppError('not_found', 'La empresa no tiene hoja membretada');
  return new Download(await platform.storage.get(letterheadFile), 'application/pdf', {
    filename: 'hoja membretada.pdf',
  });
}
