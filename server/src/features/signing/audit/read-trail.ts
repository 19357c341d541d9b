import type { AuditEvent, AuditTrail } from '@rubrica/shared/contracts';
import { and, eq, lte } from 'drizzle-orm';
import { isChainIntact } from '../../../evidence';
import type { Db } from '../../../platform/database/database';
import { auditEvents, type DocumentRow } from '../tables';

export async function readTrail(db: Db, document: DocumentRow): Promise<AuditTrail> {
  const rows = await db
    .select()
    .from(auditEvents)
    // Events that came after the document was read belong to a later head.
    .where(
      and(eq(auditEvents.documentId, document.id), lte(auditEvents.sequence, document.auditLength)),
    )
    .orderBy(auditEvents.sequence);

  const events = rows.map((row): AuditEvent => ({
    sequence: row.sequence,
    type: row.type,
    time: row.time.toISOString(),
    actor: row.actor,
    signerId: row.signerId,
    ip: row.ip,
    userAgent: row.userAgent,
    location: row.location,
    data: row.data,
    previousHash: row.previousHash,
    hash: row.hash,
  }));
  const head = document.auditHead;
  return { events, head, intact: isChainIntact(document.id, events, head) };
}
