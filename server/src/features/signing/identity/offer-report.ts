import type { SignerKyc } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { changeDocument } from '../change-document';
import { checkAction } from '../life/life-of';
import { signerOf, type SignerScope } from '../load-document';
import { findIdentity, requireReport } from './find-identity';
import { carriesAddress, checkVerified, judgeIdentity } from './judge-identity';
import { finishKyc, linkReport } from './settle-identity';

/** A signer offers a finished report of theirs. */
export async function offerReport(
  platform: Platform,
  scope: SignerScope,
  reportId: string,
): Promise<SignerKyc> {
  await changeDocument(platform, scope, async (change) => {
    const signer = signerOf(change, scope.signerId);
    checkAction(change, { type: 'sign', seatId: signer.id }, change.now);
    const report = await requireReport(change.tx, scope.companyId, reportId);
    const current = await findIdentity(change.tx, change.document, signer);
    if (current.report?.standing === 'rejected') throw new AppError('kyc_rejected');
    const isAttached = signer.isKycAttached && signer.kycId === reportId;
    if (!isAttached && !carriesAddress(report, signer)) throw new AppError('kyc_wrong_person');

    const state = judgeIdentity(signer, report, isAttached);
    if (state !== 'in_review' || !signer.requireKyc) checkVerified(state);
    await linkReport(change, signer.id, reportId, isAttached);
  });
  return finishKyc(platform, scope);
}
