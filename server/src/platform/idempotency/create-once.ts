import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../database/database';
import { AppError } from '../errors';
import type { Platform } from '../platform';
import { idempotencyKeys } from './tables';

interface Request {
  companyId: string;
  key: string | undefined;
  /** Of everything that was asked for, so that a key cannot stand for two different requests. */
  requestSha256: string;
}

/** Ties the key to what is being created. Call it inside the transaction that creates it. */
export type Claim = (tx: Db, createdId: string) => Promise<void>;

/** The same request got there first. As a refusal, it also removes the files of this one. */
class AlreadyClaimed extends AppError {
  constructor() {
    super('idempotency_mismatch');
  }
}

export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers['idempotency-key']?.toString();
  if (key && key.length > 255) {
    throw new AppError('invalid_input', 'Idempotency-Key: usa 255 caracteres o menos');
  }
  return key || undefined;
}

/** Answers the id that `create` gives or, when the key was used before, the one it gave then. */
export async function createOnce(
  { db, clock }: Platform,
  { companyId, key, requestSha256 }: Request,
  create: (claim: Claim) => Promise<string>,
): Promise<string> {
  if (key === undefined) return create(() => Promise.resolve());

  const findEarlier = async (): Promise<string | undefined> => {
    const [earlier] = await db
      .select()
      .from(idempotencyKeys)
      .where(and(eq(idempotencyKeys.companyId, companyId), eq(idempotencyKeys.key, key)));
    if (earlier && earlier.requestSha256 !== requestSha256)
      throw new AppError('idempotency_mismatch');
    return earlier?.createdId;
  };

  const claim: Claim = async (tx, createdId) => {
    const row = { companyId, key, requestSha256, createdId, createdAt: clock() };
    const claimed = await tx.insert(idempotencyKeys).values(row).onConflictDoNothing().returning();
    if (claimed.length === 0) throw new AlreadyClaimed();
  };

  try {
    return (await findEarlier()) ?? (await create(claim));
  } catch (error) {
    // Losing to a twin may also show as a refusal of a duplicate, before the claim is reached.
    const winner = error instanceof AppError ? await findEarlier() : undefined;
    if (winner === undefined) throw error;
    return winner;
  }
}
