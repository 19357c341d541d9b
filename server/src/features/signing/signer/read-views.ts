import type { InviteView, SignerView } from '@rubrica/shared/contracts';
import { isoOrNull } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { allowsOriginOf, readSender } from '../../accounts';
import { readPrivacySettings } from '../../kyc';
import { settleIdentity } from '../identity/settle-identity';
import { statusOf } from '../life/life-of';
import { loadDocument, signerOf, type AssignedSigner } from '../load-document';
import { layoutOf, ownFields } from '../revisions/layout-of';
import type { SignerCaller } from './guards';
import { canSignAllPages, consentOf, signingCodeOf } from './signing-terms';

async function readCompany(
  platform: Platform,
  companyId: string,
): Promise<Pick<InviteView, 'company' | 'privacyNoticeUrl'>> {
  const { brand: company } = await readSender(platform, companyId);
  const { privacyNoticeUrl } = await readPrivacySettings(platform.db, companyId);
  return { company, privacyNoticeUrl };
}

function contactOf({ email, address, channel }: AssignedSigner): InviteView['signer'] {
  return { email, address, channel };
}

/** It changes nothing, so a mail scanner that opens the link uses nothing up. */
export async function readInviteView(
  platform: Platform,
  caller: SignerCaller,
): Promise<InviteView> {
  const loaded = await loadDocument(platform.db, caller);
  return {
    access: 'invite',
    ...(await readCompany(platform, caller.companyId)),
    document: { id: loaded.document.id, name: loaded.document.name },
    signer: contactOf(signerOf(loaded, caller.signerId)),
  };
}

export async function readSignerView(
  platform: Platform,
  caller: SignerCaller,
): Promise<SignerView> {
  const hasIdentity = caller.signer.requireKyc || caller.signer.kycId;
  const kyc = hasIdentity ? await settleIdentity(platform, caller) : null;
  const loaded = await loadDocument(platform.db, caller);
  const { document, signers } = loaded;
  const signer = signerOf(loaded, caller.signerId);

  const hasUnmarkedPages = layoutOf(signer, document.pages, true).allPages.length > 0;
  // The company may have taken that origin off its list since.
  const { redirectUrl } = signer;
  const mayReturn = redirectUrl && (await allowsOriginOf(platform, caller.companyId, redirectUrl));
  return {
    access: 'signer',
    ...(await readCompany(platform, caller.companyId)),
    document: {
      id: document.id,
      name: document.name,
      status: document.status,
      pageCount: document.pages.length,
      signerCount: signers.length,
      signedCount: signers.filter(({ signedAt }) => signedAt).length,
      sha256: document.currentSha256,
    },
    signer: {
      id: signer.id,
      ...contactOf(signer),
      name: signer.name,
      status: statusOf(loaded, signer),
      signedAt: isoOrNull(signer.signedAt),
      kinds: signer.kinds,
      rfc: signer.rfc,
      curp: signer.curp,
      places: signer.places,
      fields: ownFields(signer),
      canSignAllPages: hasUnmarkedPages && canSignAllPages(document, signer),
      kyc,
      signingCode: signingCodeOf(document, signer, platform.clock()),
      redirectUrl: mayReturn ? redirectUrl : null,
    },
    acceptsFiel: (await platform.trust.fielAuthorities()) !== 'none',
    consent: consentOf(document, signer),
    consentUnseen: consentOf(document, signer, false),
  };
}
