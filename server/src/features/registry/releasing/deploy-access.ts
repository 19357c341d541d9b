import { eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { isSameSecret, newId, sha256 } from '../../../platform/crypto/digest';
import { AppError } from '../../../platform/errors';
import { clientOf } from '../../../platform/http/client';
import { bearerOf, type Guard } from '../../../platform/http/guard';
import type { Platform } from '../../../platform/platform';
import { deployTokens } from '../tables';
import { recordEvent, type Actor } from './audit';

export interface Deploying {
  by: Actor;
  /** The server's own routes, which no remote may take. */
  routeNames: Iterable<string>;
}

export const teamTokenSchema = z.object({
  id: z.string(),
  remote: z.string(),
  createdAt: z.string(),
  /** Only when it is made. */
  token: z.optional(z.string()),
});
export type TeamToken = z.infer<typeof teamTokenSchema>;

export function requireOwn({ remote }: Actor, name: string): void {
  if (remote === undefined || remote === name) return;
  throw new AppError('forbidden', `${name}: this token may change only ${remote}`);
}

/** `onlyOperator` finishes the sentence "Only the operator's token may…". */
export function deployGuard({ config, db }: Platform, onlyOperator?: string): Guard<Actor> {
  return {
    security: [{ deploy: [] }],
    async identify(request) {
      if (config.deployToken === undefined) {
        throw new AppError(
          'publishing_off',
          'Publishing is off: the server has no RUBRICA_DEPLOY_TOKEN',
        );
      }
      const [token, { ip }] = [bearerOf(request) ?? '', clientOf(request)];
      if (isSameSecret(token, config.deployToken)) return { name: 'operator', ip };

      const [team] = await db
        .select()
        .from(deployTokens)
        .where(eq(deployTokens.sha256, sha256(token)));
      if (!team) throw new AppError('token_invalid', 'The deploy token is wrong, or was revoked');
      if (onlyOperator) {
        throw new AppError(
          'forbidden',
          `${team.remote}: only the operator's token may ${onlyOperator}`,
        );
      }
      return { name: `token ${team.id}`, ip, remote: team.remote };
    },
  };
}

export function createTeamToken(
  { db, clock }: Platform,
  by: Actor,
  remote: string,
): Promise<TeamToken> {
  const [id, token, now] = [newId().slice(0, 8), `rdt_${newId()}${newId()}`, clock()];
  return db.transaction(async (tx) => {
    await tx.insert(deployTokens).values({ id, remote, sha256: sha256(token), createdAt: now });
    await recordEvent(tx, by, { action: 'token create', subject: remote, detail: id }, now);
    return { id, remote, token, createdAt: now.toISOString() };
  });
}

export async function listTeamTokens({ db }: Platform): Promise<TeamToken[]> {
  const rows = await db.select().from(deployTokens).orderBy(deployTokens.createdAt);
  return rows.map(({ id, remote, createdAt }) => ({
    id,
    remote,
    createdAt: createdAt.toISOString(),
  }));
}

export function revokeTeamToken(
  { db, clock }: Platform,
  by: Actor,
  id: string,
): Promise<TeamToken> {
  return db.transaction(async (tx) => {
    const [revoked] = await tx.delete(deployTokens).where(eq(deployTokens.id, id)).returning();
    if (!revoked) throw new AppError('not_found', `No token has the id ${id}`);
    const { remote, createdAt } = revoked;
    await recordEvent(tx, by, { action: 'token revoke', subject: remote, detail: id }, clock());
    return { id, remote, createdAt: createdAt.toISOString() };
  });
}

/** A token can be guessed no faster than this. */
export const DEPLOY_CALLS_PER_MINUTE = 60;
