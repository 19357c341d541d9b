import { and, eq, or, sql } from 'drizzle-orm';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { asActor, recordEvent } from '../audit/record-event';
import { changeDocument } from '../change-document';
import { checkAction } from '../life/life-of';
import { isAssigned } from '../load-document';
import { auditEvents } from '../tables';
import type { SignerCaller } from './guards';
import { issueSignerToken } from './signer-tokens';
import { recentProof } from './sitting';

/** Gives the token of another document that awaits them, whose trail then says how it was opened. */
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
