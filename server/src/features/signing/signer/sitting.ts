import { SITTING_HOURS } from '@rubrica/shared/contracts';
import { and, eq } from 'drizzle-orm';
import { elapsed, HOUR } from '../../../platform/clock';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { auditEvents } from '../tables';
import type { SignerCaller } from './guards';

// One code opens every document of the same company that awaits the same address.

/** The event of the caller's code. A token can be renewed without end, and this grows old all the same. */
export async function recentProof(
  { db, clock }: Platform,
  { proof }: SignerCaller,
): Promise<typeof auditEvents.$inferSelect> {
  if (!proof) throw new AppError('sitting_expired');
  const { documentId, sequence } = proof;
  const [event] = await db
    .select()
    .from(auditEvents)
    .where(and(eq(auditEvents.documentId, documentId), eq(auditEvents.sequence, sequence)));
  if (event && elapsed(event.time, clock()) <= SITTING_HOURS * HOUR) return event;
  throw new AppError('sitting_expired');
}
