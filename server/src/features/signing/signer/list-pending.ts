import type { Page, PendingDocument } from '@rubrica/shared/contracts';
import { and, count, eq, gt, isNull, lt, notExists, or, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { isoOrNull } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { findIdentity } from '../identity/find-identity';
import { ownFields } from '../revisions/layout-of';
import { documents, signers } from '../tables';
import type { SignerCaller } from './guards';
import { recentProof } from './sitting';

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
