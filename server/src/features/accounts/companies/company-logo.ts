import { AppError } from '../../../platform/errors';
import { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { findCompany } from './read-company';
import { replaceFile } from './replace-file';

export async function saveLogo(
  platform: Platform,
  companyId: string,
  image: Buffer,
): Promise<void> {
  const png = await platform.workers.run('normalizeLogo', { image });
  await replaceFile(platform, companyId, 'logoFile', png);
}

export async function readLogo(platform: Platform, companyId: string): Promise<Download> {
  const { logoFile } = await findCompany(platform, companyId);
  if (logoFile === null) throw new AppError('not_found', 'La empresa no tiene logotipo');
  return new Download(await platform.storage.get(logoFile), 'image/png', {
    // Mail readers show it from their own origin.
    headers: {
      'cache-control': 'public, max-age=300',
      'cross-origin-resource-policy': 'cross-origin',
    },
  });
}
