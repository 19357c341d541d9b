import type {
  DocumentProgress,
  DocumentSummary,
  InvitedSigner,
  SignerProgress,
} from '@rubrica/shared/contracts';
import { isoOrNull } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { statusOf } from '../life/life-of';
import { isAssigned, type Loaded } from '../load-document';
import { inviteUrlOf } from '../signer/signer-tokens';
import type { SignerRow } from '../tables';

export async function presentInvited(
  platform: Platform,
  signer: SignerRow,
): Promise<InvitedSigner> {
  const inviteUrl = isAssigned(signer) ? await inviteUrlOf(platform, signer) : null;
  return { id: signer.id, index: signer.index, email: signer.email, inviteUrl };
}

export function presentSigner(loaded: Loaded, signer: SignerRow): SignerProgress {
  return {
    id: signer.id,
    index: signer.index,
    email: signer.email,
    name: signer.name,
    status: statusOf(loaded, signer),
    signedAt: isoOrNull(signer.signedAt),
  };
}

export function presentProgress(loaded: Loaded): DocumentProgress {
  return {
    status: loaded.document.status,
    externalId: loaded.document.externalId,
    signers: loaded.signers.map((signer) => presentSigner(loaded, signer)),
  };
}

export function presentSummary(loaded: Loaded): DocumentSummary {
  const { document } = loaded;
  return {
    ...presentProgress(loaded),
    id: document.id,
    name: document.name,
    type: document.type,
    numeroSolicitud: document.numeroSolicitud,
    createdAt: document.createdAt.toISOString(),
    completedAt: isoOrNull(document.completedAt),
    expiresAt: isoOrNull(document.expiresAt),
  };
}
