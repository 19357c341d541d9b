import { isDeepStrictEqual } from 'node:util';
import type { ProvenIdentity } from '@rubrica/shared/contracts';
import { retainReport } from '../../kyc';
import { recordEvent } from '../audit/record-event';
import type { Change } from '../change-document';
import { signerOf } from '../load-document';
import { StaleRevision } from '../revisions/append-revision';
import { carriesAddress, checkVerified } from './judge-identity';
import { adoptIdentity } from './settle-identity';

/**
 * Commits with a signature. The report is judged again under its own lock, since it may have been
 * rejected or erased while the PDF was being written. The chain gets nothing that was read of it.
 */
export async function recordIdentity(
  change: Change,
  signerId: string,
): Promise<ProvenIdentity | null> {
  const { fields } = signerOf(change, signerId);
  const { state, report } = await adoptIdentity(change, signerId);
  checkVerified(state);
  if (!report) return null;
  // Another report took the place of the one whose values were written.
  if (!isDeepStrictEqual(signerOf(change, signerId).fields, fields)) throw new StaleRevision();

  const { id: reportId, validity, document, review } = report;
  const { companyId } = change.scope;
  const images = await retainReport(change.tx, { companyId, reportId }, change.now);
  const linkedBy = carriesAddress(report, signerOf(change, signerId)) ? 'address' : 'company';
  const hashes = Object.fromEntries(images.map(({ name, sha256 }) => [`image:${name}`, sha256]));
  const data = { reportId, validity, decision: review?.decision, linkedBy, ...hashes };
  await recordEvent(change, { type: 'identity_verified', signerId, data });

  return {
    reportId,
    validity,
    decision: review?.decision ?? null,
    documentType: document.document_type,
    name: document.fields.name ?? null,
    curp: document.fields.curp ?? null,
    linkedBy,
    images,
  };
}
