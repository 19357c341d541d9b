import { LRUCache } from 'lru-cache';
import { holderOf } from '../fiel/holder-of';
import type { Anchor, Purpose } from './anchors';
import { isInDate, isIssuedBy, readCertificate, type Certificate } from './certificate';
import { ECONOMIA_ROOT } from './pinned';

const MAX_CHAIN_LENGTH = 8;
/** Bounds the signature checks that a file full of same-named certificates can cause. */
const MAX_CANDIDATES = 16;

/** The same few anchors come with every call. */
const parsed = new LRUCache<string, Certificate>({
  max: 256,
  memoMethod: (pem) => readCertificate(pem),
});

/** Whether the first certificate of a chain was issued for this job. */
function isFitFor(purpose: Purpose, [leaf, issuer]: Certificate[]): boolean {
  if (!leaf?.canSign) return false;
  switch (purpose) {
    case 'timestamp':
      return leaf.canTimestamp;
    case 'nom151':
      // Economía leaves that key usage out of providers' own certificates. Their customers get no waiver.
      return leaf.canTimestamp || issuer?.fingerprint === ECONOMIA_ROOT;
    case 'fiel':
      return holderOf(leaf) !== null;
    default:
      return !leaf.canTimestamp;
  }
}

/** The anchors, and the certificates that may link a signer to one. A link confers no trust. */
export class TrustStore {
  /** The anchors' own certificates. */
  readonly installed: Certificate[];
  private readonly links = new Map<string, Certificate>();
  private readonly issuers = new Map<string, Certificate | undefined>();

  constructor(
    private readonly anchors: Anchor[],
    embedded: Certificate[],
  ) {
    const distinct = new Set(anchors.flatMap(({ certificate }) => certificate ?? []));
    this.installed = [...distinct].map((pem) => parsed.memo(pem));
    for (const link of [...this.installed, ...embedded]) this.links.set(link.fingerprint, link);
  }

  /** From the certificate up to the highest issuer at hand. */
  chainOf(leaf: Certificate): Certificate[] {
    const chain = [leaf];
    let issuer = this.issuerOf(leaf);
    while (issuer && !chain.includes(issuer) && chain.length < MAX_CHAIN_LENGTH) {
      chain.push(issuer);
      issuer = this.issuerOf(issuer);
    }
    return chain;
  }

  /** The anchor that vouches for a certificate, for this purpose and at this time. */
  anchorOf(leaf: Certificate, purpose: Purpose, time: Date): Certificate | null {
    const chain = this.chainOf(leaf);
    for (const link of chain) {
      if (!isInDate(link, time)) return null;
      const isAnchor = this.anchors.some(
        (anchor) => anchor.purpose === purpose && anchor.fingerprint === link.fingerprint,
      );
      if (isAnchor) return isFitFor(purpose, chain) ? link : null;
    }
    return null;
  }

  /** The anchor that vouches for a timestamp authority of any kind. */
  stampAnchorOf(leaf: Certificate, time: Date): Certificate | null {
    return this.anchorOf(leaf, 'timestamp', time) ?? this.anchorOf(leaf, 'nom151', time);
  }

  private issuerOf(certificate: Certificate): Certificate | undefined {
    const { fingerprint, x509 } = certificate;
    if (!this.issuers.has(fingerprint)) {
      const issuer = [...this.links.values()]
        .filter((link) => link.fingerprint !== fingerprint && link.x509.subject === x509.issuer)
        .slice(0, MAX_CANDIDATES)
        .find((link) => isIssuedBy(certificate, link));
      this.issuers.set(fingerprint, issuer);
    }
    return this.issuers.get(fingerprint);
  }
}
