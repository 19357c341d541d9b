import type { SignerKyc } from '@rubrica/shared/contracts';
import { lockName } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { findCompany } from '../../accounts';
import { countUsage } from '../../billing';
import { demandOf, linkTo, startForSigner } from '../../kyc';
import { changeDocument } from '../change-document';
import { checkAction } from '../life/life-of';
import { signerOf, type SignerScope } from '../load-document';
import { adoptIdentity, finishKyc, linkReport } from './settle-identity';

/** A signer who was turned down gets no second report, or three captures would be no limit. */
export async function startKyc(
  platform: Platform,
  scope: SignerScope,
  client: Client,
): Promise<SignerKyc> {
  const { config } = platform;
  const { companyId, signerId } = scope;
  const { steps } = await findCompany(platform, companyId);

  const reportId = await changeDocument(platform, scope, async (change) => {
    const signer = signerOf(change, signerId);
    const { address, channel, served } = signer;
    checkAction(change, { type: 'sign', seatId: signerId }, change.now);
    if (served.length === 0) throw new AppError('document_unread');
    // One report serves a person's other documents, and those have locks of their own.
    await lockName(change.tx, `kyc ${companyId} ${address}`);
    const { state, report } = await adoptIdentity(change, signerId);
    if (state === 'in_progress') return report?.id;
    if (state !== 'needed' && state !== 'wrong_person') return undefined;

    const isByMail = channel === 'email';
    const proof = {
      address,
      wasSent: Boolean(isByMail ? config.smtpUrl : config.twilio?.from[channel]),
    };
    const start = {
      companyId,
      steps,
      proof,
      demand: demandOf(signer),
      numeroSolicitud: change.document.numeroSolicitud,
      ip: client.ip,
      channel: isByMail ? 'email' : 'phone',
    } as const;
    const id = await startForSigner(change.tx, start, change.now);
    await countUsage(platform, change.tx, companyId, 'verifications');
    await linkReport(change, signerId, id);
    return id;
  });
  if (reportId === undefined) return finishKyc(platform, scope);
  return { state: 'in_progress', report: await linkTo(platform, { companyId, reportId }) };
}
