import type { CompanyProfileInput } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import { companies } from '../tables';

export async function updateProfile(
  { db }: Platform,
  companyId: string,
  { name }: CompanyProfileInput,
): Promise<void> {
  await db.update(companies).set({ name }).where(eq(companies.id, companyId));
}
