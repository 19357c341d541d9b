import type {
  DocumentDetails,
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
  return {
    id: signer.id,
    index: signer.index,
    email: signer.email,
    phone: signer.phone,
    inviteUrl,
  };
}

export function presentSigner(loaded: Loaded, signer: SignerRow): SignerProgress {
  return {
    id: signer.id,
    index: signer.index,
    email: signer.email,
    phone: signer.phone,
    name: signer.name,
    status: statusOf(loaded, signer),
    signedAt: isoOrNull(signer.signedAt),
  };
}

/** A value with no place of its own and no signer's field to fill is kept, but nobody signs it. */
export function presentValues({ document, signers }: Loaded): DocumentDetails['documentFields'] {
  const given = document.documentFields;
  const asked = signers.flatMap(({ fields }) => fields);
  const placed = [...asked, ...given.filter(({ place }) => place)];
  // One value may be written in several places.
  const distinct = given.filter(
    (field, at) =>
      at === given.findIndex(({ key, value }) => key === field.key && value === field.value),
  );
  return distinct.map(({ key, label, type, value }) => ({
    key,
    label: label ?? asked.find((field) => field.key === key)?.label ?? null,
    type: type ?? asked.find((field) => field.key === key)?.type ?? 'text',
    value,
    inPdf: placed.some((field) => field.key === key),
  }));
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
    proceedingId: document.proceedingId,
    templateId: document.templateId,
    hasUndelivered: document.undelivered.length > 0,
    createdAt: document.createdAt.toISOString(),
    completedAt: isoOrNull(document.completedAt),
    expiresAt: isoOrNull(document.expiresAt),
  };
}
