import type { KycState, SignerKyc } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { changeDocument, updateSigner, type Change } from '../change-document';
import { isOpen } from '../life/advance';
import { lifeOf } from '../life/life-of';
import { loadDocument, signerOf, type SignerScope } from '../load-document';
import { findIdentity, type Identity } from './find-identity';
import { clearPrefilled, prefill, valuesFrom } from './prefill';

const NOT_ASKED = 'Este documento no te pide verificar tu identidad';

export async function linkReport(
  change: Change,
  signerId: string,
  kycId: string,
  isKycAttached = false,
): Promise<void> {
  const signer = change.signers.find(({ id }) => id === signerId);
  if (!signer) throw new AppError('signer_not_found');
  if (signer.kycId === kycId && (signer.isKycAttached || !isKycAttached)) return;
  if (signer.kycId !== kycId) await clearPrefilled(change, signer);
  await updateSigner(change, signerId, { kycId, isKycAttached });
}

/** Finds where a signer stands, and makes their own the report that another document lent them. */
export async function adoptIdentity(change: Change, signerId: string): Promise<Identity> {
  const signer = signerOf(change, signerId);
  const identity = await findIdentity(change.tx, change.document, signer, { lock: true });
  if (identity.report) await linkReport(change, signerId, identity.report.id, identity.isAttached);
  return identity;
}

/** Answers where a signer stands and, once they are verified, prefills their fields. */
export async function settleIdentity(
  platform: Platform,
  scope: SignerScope,
): Promise<KycState | null> {
  const loaded = await loadDocument(platform.db, scope);
  let signer = signerOf(loaded, scope.signerId);
  if (signer.signedAt) return signer.requireKyc ? 'verified' : null;
  const { state, report } = await findIdentity(platform.db, loaded.document, signer);
  if (!report || !isOpen(lifeOf(loaded), platform.clock())) return state;

  if (report.id !== signer.kycId) {
    signer = await changeDocument(platform, scope, async (change) => {
      await adoptIdentity(change, scope.signerId);
      return signerOf(change, scope.signerId);
    });
  }
  const values =
    state === 'verified' ? await valuesFrom(platform, report, signer) : new Map<string, string>();
  if (values.size === 0) return state;
  return changeDocument(platform, scope, async (change) => {
    const now = await adoptIdentity(change, signer.id);
    const isStill = now.state === 'verified' && now.report?.id === report.id;
    if (isStill) await prefill(change, signer.id, report.id, values);
    return now.state;
  });
}

export async function finishKyc(platform: Platform, scope: SignerScope): Promise<SignerKyc> {
  const state = await settleIdentity(platform, scope);
  if (state === null) throw new AppError('not_available', NOT_ASKED);
  return { state };
}
