import type { FoundDocument, Page } from '@rubrica/shared/contracts';
import { and, desc, eq, isNotNull, or, type SQL } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import { companies } from '../../accounts';
import { statusOf } from '../life/life-of';
import { loadDocument } from '../load-document';
import { signatures, signers } from '../tables';

/** A document that the company has yet to show this person is not theirs to know of. */
function isShownTo(email: string): SQL | undefined {
  return and(
    eq(signers.email, email),
    or(isNotNull(signers.invitedAt), isNotNull(signers.viewedAt)),
  );
}

export function countDocumentsOf({ db }: Platform, email: string): Promise<number> {
  return db.$count(signers, isShownTo(email));
}

/** One person's documents, from every company, newest first. */
export async function searchByAddress(
  platform: Platform,
  email: string,
  { page, take }: { page: number; take: number },
): Promise<Page<FoundDocument>> {
  const { db } = platform;
  const rows = await db
    .select({ signer: signers, company: companies.name, signatureId: signatures.id })
    .from(signers)
    .innerJoin(companies, eq(companies.id, signers.companyId))
    .leftJoin(signatures, eq(signatures.signerId, signers.id))
    .where(isShownTo(email))
    .orderBy(desc(signers.createdAt), signers.id)
    .limit(take)
    .offset((page - 1) * take);

  const items: FoundDocument[] = [];
  for (const { signer, company, signatureId } of rows) {
    const { companyId, documentId } = signer;
    const loaded = await loadDocument(db, { companyId, documentId });
    const { name, status, createdAt } = loaded.document;
    const date = (signer.signedAt ?? createdAt).toISOString();
    items.push({
      name,
      company,
      date,
      status,
      signerStatus: statusOf(loaded, signer),
      signatureId,
    });
  }
  return { items, total: await countDocumentsOf(platform, email), page, take };
}
