import { eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import { withNewFiles } from '../../../platform/storage/with-new-files';
import { companies } from '../tables';

const AREAS = { logoFile: 'logos', letterheadFile: 'letterheads' };

/** Stores one of a company's files, or none, and then removes the one that it had. */
export async function replaceFile(
  platform: Platform,
  companyId: string,
  column: keyof typeof AREAS,
  bytes: Uint8Array | null,
): Promise<void> {
  const isThisCompany = eq(companies.id, companyId);
  const replaced = await withNewFiles(platform.storage, async (save) => {
    const file = bytes && (await save(AREAS[column], bytes));
    return platform.db.transaction(async (tx) => {
      const [company] = await tx.select().from(companies).where(isThisCompany).for('update');
      await tx
        .update(companies)
        .set({ [column]: file })
        .where(isThisCompany);
      return company?.[column];
    });
  });
  if (replaced) await platform.storage.remove(replaced);
}
