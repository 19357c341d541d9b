import type { Lookup, PublicDocument } from '@rubrica/shared/contracts';
import { and, eq, lte, ne, type SQL } from 'drizzle-orm';
import { isoOrNull } from '../../../platform/clock';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { companies } from '../../accounts';
import { findConstancia } from '../nom151/store-constancia';
import { documents, revisions, signatures, signers } from '../tables';
import { findStamps } from '../timestamps/find-stamps';
import { maskName } from './mask-name';

// These are public, so they span every company. What they take is 128 bits or more that only
// someone who holds a signed file knows.

/** Never an upload, so that nobody can learn whether some file was sent here. */
export function isSignedRevision(sha256: string): SQL | undefined {
  return and(eq(revisions.sha256, sha256), ne(revisions.kind, 'prepared'));
}

async function findDocument(
  { db }: Platform,
  isRevision: SQL | undefined,
  signatureId?: string,
): Promise<PublicDocument | null> {
  const [found] = await db
    .select({ revision: revisions, document: documents, company: companies.name })
    .from(revisions)
    .innerJoin(documents, eq(documents.id, revisions.documentId))
    .innerJoin(companies, eq(companies.id, documents.companyId))
    .where(isRevision)
    .limit(1);
  if (!found) return null;

  const { revision, document, company } = found;
  const made = await db
    .select({ signature: signatures, name: signers.name, email: signers.email })
    .from(signatures)
    .innerJoin(signers, eq(signers.id, signatures.signerId))
    .where(and(eq(signatures.documentId, document.id), lte(signatures.revision, revision.sequence)))
    .orderBy(signatures.revision);
  return {
    company,
    status: document.status,
    sha256: revision.sha256,
    isFinal: revision.kind === 'completion',
    completedAt: isoOrNull(document.completedAt),
    nom151: document.nom151,
    nom151OnOperatorsWord: (await findConstancia(db, document))?.verdict.onOperatorsWord ?? false,
    signerCount: await db.$count(signers, eq(signers.documentId, document.id)),
    signatures: made.map(({ signature, name, email }) => ({
      name: maskName(signature.fiel?.name ?? name ?? email ?? ''),
      kind: signature.kind,
      issuedBySat: signature.fiel?.issuedBySat ?? null,
      time: signature.signedAt.toISOString(),
      isMatch: signature.id === signatureId,
    })),
  };
}

export async function lookUpHash(platform: Platform, sha256: string): Promise<Lookup> {
  const document = await findDocument(platform, isSignedRevision(sha256));
  const stamps = await findStamps(platform, sha256);
  if (document || stamps.length > 0) return { document, stamps };
  throw new AppError('not_found', 'Ningún documento firmado ni sello de tiempo tiene ese hash');
}

/** Answers for the document's newest revision. */
export async function lookUpSignature(platform: Platform, id: string): Promise<Lookup> {
  const [signature] = await platform.db.select().from(signatures).where(eq(signatures.id, id));
  if (!signature) throw new AppError('signature_not_found');
  const isNewest = and(
    eq(documents.id, signature.documentId),
    eq(revisions.sequence, documents.revision),
  );
  return { document: await findDocument(platform, isNewest, id), stamps: [] };
}
