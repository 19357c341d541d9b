import { eq } from 'drizzle-orm';
import { AppError } from '../../../platform/errors';
import { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { withNewFiles } from '../../../platform/storage/with-new-files';
import { companies } from '../tables';
import { findCompany } from './read-company';

export async function saveLogo(
  platform: Platform,
  companyId: string,
  image: Buffer,
): Promise<void> {
  const png = await platform.workers.run('normalizeLogo', { image });
  const isThisCompany = eq(companies.id, companyId);

  const replaced = await withNewFiles(platform.storage, async (save) => {
    const logoFile = await save('logos', png);
    return platform.db.transaction(async (tx) => {
      const [company] = await tx.select().from(companies).where(isThisCompany).for('update');
      await tx.update(companies).set({ logoFile }).where(isThisCompany);
      return company?.logoFile;
    });
  });
  if (replaced) await platform.storage.remove(replaced);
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
