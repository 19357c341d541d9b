import type { KycState } from '@rubrica/shared/contracts';
import { and, eq, isNotNull, ne } from 'drizzle-orm';
import type { Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import { findReports, type KnownReport } from '../../kyc';
import { documents, signers, type DocumentRow, type SignerRow } from '../tables';
import { checkVerified, judgeIdentity } from './judge-identity';

export interface Identity {
  /** Null when none is asked of the signer. */
  state: KycState | null;
  /** The report that the state is about. */
  report?: KnownReport;
  isAttached?: boolean;
}

type Link = Pick<SignerRow, 'kycId' | 'isKycAttached'>;

/** Of several reports, the one that takes a signer furthest. */
const BEST_FIRST: KycState[] = ['verified', 'in_review', 'in_progress', 'rejected', 'wrong_person'];

export async function requireReport(db: Db, companyId: string, id: string): Promise<KnownReport> {
  const [report] = await findReports(db, companyId, [id]);
  if (!report) throw new AppError('report_not_found');
  if (report.invalidatedAt) throw new AppError('report_invalidated');
  return report;
}

/** One report serves all of a person's documents in a proceeding. */
async function linksInProceeding(
  db: Db,
  { proceedingId, companyId }: DocumentRow,
  { id, address }: SignerRow,
): Promise<Link[]> {
  if (proceedingId === null || address === null) return [];
  return db
    .selectDistinct({ kycId: signers.kycId, isKycAttached: signers.isKycAttached })
    .from(signers)
    .innerJoin(documents, eq(documents.id, signers.documentId))
    .where(
      and(
        eq(documents.proceedingId, proceedingId),
        eq(signers.companyId, companyId),
        eq(signers.address, address),
        isNotNull(signers.kycId),
        ne(signers.id, id),
      ),
    );
}

/** Where a signer stands now. With `lock`, that cannot change until the transaction `db` ends. */
export async function findIdentity(
  db: Db,
  document: DocumentRow,
  signer: SignerRow,
  options?: { lock: boolean },
): Promise<Identity> {
  if (!signer.requireKyc && signer.kycId === null) return { state: null };
  const links = [signer, ...(await linksInProceeding(db, document, signer))];
  const ids = links.flatMap(({ kycId }) => kycId ?? []);
  const reports = await findReports(db, document.companyId, ids, options);

  const candidates = links.flatMap(({ kycId, isKycAttached: isAttached }) => {
    const report = reports.find(({ id }) => id === kycId);
    return report ? { report, isAttached, state: judgeIdentity(signer, report, isAttached) } : [];
  });
  const [best] = BEST_FIRST.flatMap((wanted) => candidates.filter(({ state }) => state === wanted));
  // A report that a signer offered unasked never stands in their way.
  if (!signer.requireKyc && best?.state !== 'verified') return { state: null };
  return best ?? { state: 'needed' };
}

export async function checkIdentity(
  db: Db,
  document: DocumentRow,
  signer: SignerRow,
): Promise<void> {
  checkVerified((await findIdentity(db, document, signer)).state);
}
