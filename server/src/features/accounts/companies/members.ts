import type { Role } from '@rubrica/shared/contracts';
import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/database/database';
import { memberships, users } from '../tables';

/** The addresses of a company's members in these roles. */
export async function membersOf(db: Db, companyId: string, roles: Role[]): Promise<string[]> {
  const rows = await db
    .select({ email: users.email })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.companyId, companyId), inArray(memberships.role, roles)));
  return rows.map(({ email }) => email);
}
