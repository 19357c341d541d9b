import type { DocumentSummary, ProceedingDetails } from '@rubrica/shared/contracts';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { findReports, recordAttachment } from '../../kyc';
import type { Actor } from '../audit/record-event';
import { changeDocument, updateSigner } from '../change-document';
import { presentSummary } from '../company/present';
import { isOpen } from '../life/advance';
import { lifeOf } from '../life/life-of';
import { signerOf, withSigners, type Loaded, type SignerScope } from '../load-document';
import type { ProceedingRow } from '../proceedings/tables';
import { documents, signers } from '../tables';
import { requireReport } from './find-identity';
import { linkReport } from './settle-identity';

const MAX_DOCUMENTS = 500;

/** The documents, newest first, that have a signer with this report. */
export async function documentsOfReport(
  db: Db,
  { companyId, reportId }: { companyId: string; reportId: string },
  { onlyOpen = false, limit = MAX_DOCUMENTS } = {},
): Promise<Loaded[]> {
  const linked = db
    .select({ id: signers.documentId })
    .from(signers)
    .where(and(eq(signers.companyId, companyId), eq(signers.kycId, reportId)));
  const rows = await db
    .select()
    .from(documents)
    .where(and(inArray(documents.id, linked), onlyOpen ? eq(documents.status, 'open') : undefined))
    .orderBy(desc(documents.createdAt), desc(documents.id))
    .limit(limit);
  return withSigners(db, rows);
}

export async function findByReport(
  { db }: Platform,
  scope: { companyId: string; reportId: string },
  onlyOpen: boolean,
): Promise<DocumentSummary[]> {
  const [report] = await findReports(db, scope.companyId, [scope.reportId]);
  if (!report) throw new AppError('report_not_found');
  return (await documentsOfReport(db, scope, { onlyOpen })).map(presentSummary);
}

export async function reportsIn(
  db: Db,
  { companyId, reportId }: Pick<ProceedingRow, 'companyId' | 'reportId'>,
  inside: Loaded[],
): Promise<ProceedingDetails['reports']> {
  const people = inside.flatMap((loaded) => loaded.signers);
  const reports = await findReports(
    db,
    companyId,
    [reportId, ...people.map(({ kycId }) => kycId)].filter((id) => id !== null),
  );
  return reports.map(({ id, standing }) => {
    const signer = people.find(({ kycId }) => kycId === id);
    const unnamed = id === reportId ? 'Solicitante' : 'Sin asignar';
    return { id, standing, person: signer?.name ?? signer?.address ?? unnamed };
  });
}

/** The company says that a report is this signer's, who from then on needs it, or one of their own. */
export function attachReport(
  platform: Platform,
  scope: SignerScope,
  reportId: string,
  by: Actor,
): Promise<void> {
  return changeDocument(platform, scope, async (change) => {
    const { id, signedAt } = signerOf(change, scope.signerId);
    if (!isOpen(lifeOf(change), change.now)) throw new AppError('document_closed');
    if (signedAt) throw new AppError('already_signed');
    await requireReport(change.tx, scope.companyId, reportId);
    await linkReport(change, id, reportId, true);
    await updateSigner(change, id, { requireKyc: true });
    const actor = { name: by.address ?? 'api', ip: by.ip };
    await recordAttachment(change.tx, { companyId: scope.companyId, reportId }, actor, change.now);
  });
}
