import type { Purpose } from './anchors';
import type { Certificate } from './certificate';
import { PINNED_ANCHORS } from './pinned';
import { TrustStore } from './trust-store';

export type InstallPurpose = Extract<Purpose, 'fiel' | 'timestamp' | 'nom151'>;

export type Selection = { certificate: Certificate } & (
  { purpose: Purpose } | { refusal: 'not_an_authority' | 'not_pinned' }
);

/** What a certificate would be installed as, or null when it could vouch for nothing. */
export function roleOf(certificate: Certificate, purpose: InstallPurpose): Purpose | null {
  if (certificate.x509.ca) return purpose;
  if (purpose === 'fiel') return certificate.canAnswerOcsp ? 'ocsp' : null;
  return certificate.canTimestamp ? purpose : null;
}

/** Whether a certificate is one of the roots that the product pins for a purpose, or under one. */
export function isUnderPinnedRoot(
  certificate: Certificate,
  purpose: InstallPurpose,
  links: TrustStore,
): boolean {
  const pins = PINNED_ANCHORS.filter((pin) => pin.purpose === purpose);
  return links
    .chainOf(certificate)
    .some(({ fingerprint }) => pins.some((pin) => pin.fingerprint === fingerprint));
}

/** A bundle may come over plain HTTP, so without `force` only the pinned roots' own count. */
export function selectAuthorities(
  offered: Certificate[],
  options: { purpose: InstallPurpose; force: boolean; installed: Certificate[] },
): Selection[] {
  const { purpose, force, installed } = options;
  const links = new TrustStore([], [...installed, ...offered]);
  const distinct = new Map(offered.map((certificate) => [certificate.fingerprint, certificate]));
  return [...distinct.values()].map((certificate): Selection => {
    const role = roleOf(certificate, purpose);
    if (!role) return { certificate, refusal: 'not_an_authority' };
    const isAllowed = force || isUnderPinnedRoot(certificate, purpose, links);
    return isAllowed ? { certificate, purpose: role } : { certificate, refusal: 'not_pinned' };
  });
}
