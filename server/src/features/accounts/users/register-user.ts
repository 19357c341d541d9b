import type { RegisterInput } from '@rubrica/shared/contracts';
import type { Config } from '../../../platform/config/load-config';
import { newId } from '../../../platform/crypto/digest';
import { lockName, type Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { Login } from '../sessions/start-session';
import { users } from '../tables';
import { hashPassword } from './passwords';

export async function isSignupOpen(db: Db, { signup }: Config): Promise<boolean> {
  if (signup !== 'first') return signup === 'open';
  return (await db.select({ id: users.id }).from(users).limit(1)).length === 0;
}

export async function registerUser(platform: Platform, input: RegisterInput): Promise<Login> {
  const passwordHash = await hashPassword(input.password);

  return platform.db.transaction(async (tx) => {
    // Otherwise two people could both be the first.
    await lockName(tx, 'signup');
    if (!(await isSignupOpen(tx, platform.config))) throw new AppError('signup_closed');

    const [user] = await tx
      .insert(users)
      .values({
        id: newId(),
        email: input.email,
        name: input.name,
        lastName: input.last_name,
        passwordHash,
        createdAt: platform.clock(),
      })
      .onConflictDoNothing()
      .returning({ id: users.id });
    if (!user) throw new AppError('email_taken');
    return { id: user.id, passwordHash };
  });
}
