import type { LoginInput } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { users } from '../tables';
import { isPassword } from './passwords';

/** Answers the user's id. */
export async function checkCredentials({ db }: Platform, input: LoginInput): Promise<string> {
  const [user] = await db.select().from(users).where(eq(users.email, input.email));
  if (!user) throw new AppError('user_not_found');
  if (!(await isPassword(input.password, user.passwordHash))) throw new AppError('wrong_password');
  return user.id;
}
