import { SITTING_HOURS, type Page, type PendingDocument } from '@rubrica/shared/contracts';
import { and, count, eq, gt, isNull, lt, notExists, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { elapsed, HOUR, isoOrNull } from '../../../platform/clock';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { asActor, recordEvent } from '../audit/record-event';
import { changeDocument } from '../change-document';
import { findIdentity } from '../identity/find-identity';
import { checkAction } from '../life/life-of';
import { isAssigned } from '../load-document';
import { ownFields } from '../revisions/layout-of';
import { auditEvents, documents, signers } from '../tables';
import type { SignerCaller } from './guards';
import { issueSignerToken } from './signer-tokens';

// One code opens every document of the same company that awaits the same address.

/** The event of the caller's code. A token can be renewed without end, and this grows old all the same. */
async function recentProof(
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

function awaits({ db, clock }: Platform, { companyId, signer }: SignerCaller): SQL | undefined {
  const earlier = alias(signers, 'earlier');
  const isAhead = and(
    eq(earlier.documentId, documents.id),
    lt(earlier.index, signers.index),
    isNull(earlier.signedAt),
  );
  return and(
    eq(signers.companyId, companyId),
    eq(signers.address, signer.address),
    isNull(signers.signedAt),
    eq(documents.status, 'open'),
    or(isNull(documents.expiresAt), gt(documents.expiresAt, clock())),
    or(eq(documents.ordered, false), notExists(db.select().from(earlier).where(isAhead))),
  );
}

/** Oldest first. The token's own document is among them while it awaits this signer. */
export async function listPending(
  platform: Platform,
  caller: SignerCaller,
  { page, take }: { page: number; take: number },
): Promise<Page<PendingDocument>> {
  await recentProof(platform, caller);
  const { db } = platform;
  const isOfSigner = eq(documents.id, signers.documentId);
  const filter = awaits(platform, caller);
  const rows = await db
    .select({ signer: signers, document: documents })
    .from(signers)
    .innerJoin(documents, isOfSigner)
    .where(filter)
    .orderBy(documents.createdAt, documents.id)
    .limit(take)
    .offset((page - 1) * take);
  const [found] = await db
    .select({ total: count() })
    .from(signers)
    .innerJoin(documents, isOfSigner)
    .where(filter);

  const items = rows.map(async ({ signer, document }) => ({
    id: document.id,
    name: document.name,
    type: document.type,
    numeroSolicitud: document.numeroSolicitud,
    pageCount: document.pages.length,
    kinds: signer.kinds,
    // A value from a photo may be misread, so it is not signed among others, unseen.
    emptyFields: ownFields(signer).filter(({ value, isPrefilled }) => value === null || isPrefilled)
      .length,
    requireSigningCode: document.requireSigningCode,
    kyc: (await findIdentity(db, document, signer)).state,
    createdAt: document.createdAt.toISOString(),
    expiresAt: isoOrNull(document.expiresAt),
  }));
  return { items: await Promise.all(items), total: found?.total ?? 0, page, take };
}

/** Gives the token of another of those documents, whose trail then says how it was opened. */
export async function exchangeToken(
  platform: Platform,
  caller: SignerCaller,
  documentId: string,
  client: Client,
): Promise<string> {
  const verified = await recentProof(platform, caller);
  const { companyId } = caller;

  const other = await changeDocument(platform, { companyId, documentId }, async (change) => {
    const signer = change.signers
      .filter(isAssigned)
      .find(({ address }) => address === caller.signer.address);
    if (!signer) throw new AppError('document_not_found');
    checkAction(change, { type: 'sign', seatId: signer.id }, change.now);

    const isOfThisCode = and(
      eq(auditEvents.documentId, documentId),
      eq(auditEvents.signerId, signer.id),
      or(
        eq(auditEvents.hash, verified.hash),
        sql`${auditEvents.data}->>'verifiedEvent' = ${verified.hash}`,
      ),
    );
    if ((await change.tx.$count(auditEvents, isOfThisCode)) === 0) {
      // Its hash leads to the other trail, and tells this document's signers nothing of it.
      const source = { verifiedAt: verified.time.toISOString(), verifiedEvent: verified.hash };
      const data = { ...verified.data, ...source };
      const by = asActor(signer, client);
      await recordEvent(change, { type: 'code_reused', by, signerId: signer.id, data });
    }
    return signer;
  });
  return issueSignerToken(platform, other, caller.proof);
}
