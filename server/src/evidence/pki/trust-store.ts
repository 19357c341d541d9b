import type { Anchor, Purpose } from './anchors';
import { isInDate, isIssuedBy, readCertificate, type Certificate } from './certificate';

const MAX_CHAIN_LENGTH = 8;
/** Bounds the signature checks that a file full of same-named certificates can cause. */
const MAX_CANDIDATES = 16;

/** The anchors, and the certificates that may link a signer to one. A link confers no trust. */
export class TrustStore {
  private readonly links = new Map<string, Certificate>();
  private readonly issuers = new Map<string, Certificate | undefined>();

  constructor(
    private readonly anchors: Anchor[],
    embedded: Certificate[],
  ) {
    const installed = anchors.flatMap(({ certificate }) =>
      certificate ? [readCertificate(certificate)] : [],
    );
    for (const link of [...installed, ...embedded]) this.links.set(link.fingerprint, link);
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
    if (!leaf.canSign || leaf.canTimestamp !== (purpose === 'timestamp')) return null;
    for (const link of this.chainOf(leaf)) {
      if (!isInDate(link, time)) return null;
      const isAnchor = this.anchors.some(
        (anchor) => anchor.purpose === purpose && anchor.fingerprint === link.fingerprint,
      );
      if (isAnchor) return link;
    }
    return null;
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
