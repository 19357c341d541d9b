import { and, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import { bulks, type StoredBulk } from './tables';

export interface BulkScope {
  companyId: string;
  bulkId: string;
}

export function isBulk({ companyId, bulkId }: BulkScope): SQL | undefined {
  return and(eq(bulks.id, bulkId), eq(bulks.companyId, companyId));
}

/** With `lock`, nobody else can change the bulk send until the transaction `db` ends. */
export async function findBulk(
  db: Db,
  scope: BulkScope,
  { lock = false } = {},
): Promise<StoredBulk> {
  const query = db.select().from(bulks).where(isBulk(scope));
  const [bulk] = await (lock ? query.for('update') : query);
  if (!bulk) throw new AppError('bulk_not_found');
  return bulk;
}
