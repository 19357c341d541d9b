import { and, eq } from 'drizzle-orm';
import type { Claims } from '../../../platform/crypto/tokens';
import { AppError, hasCode } from '../../../platform/errors';
import { requireBearer, type Guard } from '../../../platform/http/guard';
import type { Platform } from '../../../platform/platform';
import { isAssigned, type AssignedSigner, type SignerScope } from '../load-document';
import { signers } from '../tables';

/** `invite` holds only the link. `signer` has also proved the address with a code. */
type Access = 'invite' | 'signer';

export interface SignerCaller extends SignerScope {
  access: Access;
  signer: AssignedSigner;
  proof: Claims['proof'];
}

export function scopeOf({ id, documentId, companyId, linkKey }: AssignedSigner): SignerScope {
  return { signerId: id, documentId, companyId, linkKey };
}

async function identify(platform: Platform, access: Access, token: string): Promise<SignerCaller> {
  const claims = await platform.tokens.read(access, token).catch((error: unknown) => {
    throw access === 'invite' ? new AppError('invite_invalid') : error;
  });
  const [signer] = await platform.db
    .select()
    .from(signers)
    .where(and(eq(signers.id, claims.id), eq(signers.linkKey, claims.ref)));
  if (!signer || !isAssigned(signer)) throw new AppError('invite_invalid');
  return { ...scopeOf(signer), access, signer, proof: claims.proof };
}

export function signerGuard(platform: Platform, access: Access): Guard<SignerCaller> {
  return {
    security: [{ [access]: [] }],
    identify: async (request) => identify(platform, access, requireBearer(request)),
  };
}

export function signerOrInviteGuard(platform: Platform): Guard<SignerCaller> {
  return {
    security: [{ signer: [] }, { invite: [] }],
    async identify(request) {
      const token = requireBearer(request);
      return identify(platform, 'signer', token).catch((error: unknown) => {
        if (!hasCode(error, 'token_invalid')) throw error;
        return identify(platform, 'invite', token);
      });
    },
  };
}
