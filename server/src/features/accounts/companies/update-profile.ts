import { eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import { companies, type CompanyRow } from '../tables';

export async function updateProfile(
  { db }: Platform,
  companyId: string,
  values: Partial<Pick<CompanyRow, 'name' | 'ip' | 'origin' | 'steps' | 'settings'>>,
): Promise<void> {
  await db.update(companies).set(values).where(eq(companies.id, companyId));
}
