import { EVIDENCE_MEMBERS } from '@rubrica/shared/contracts';
import { readCertificates } from '../../pki/anchors';
import type { Certificate } from '../../pki/certificate';
import { TrustStore } from '../../pki/trust-store';
import type { Members } from '../members';

/** The highest certificate at hand above a signer, and the member that holds it. */
export interface Voucher {
  file: string;
  fingerprint: string;
  /** It is in `root.pem`. */
  isOurs: boolean;
  isSelfSigned: boolean;
}

const MAX_SLUG_LENGTH = 40;

/** Safe in any file system, and in a shell without quotes. */
function slugOf(name: string): string {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.slice(0, MAX_SLUG_LENGTH).match(/[a-z0-9]+/g);
  return words?.join('-') ?? 'sin-nombre';
}

/** Keeps each certificate once, as a PEM member. */
export class CertificateShelf {
  readonly roots: Certificate[];

  constructor(
    rootPem: string,
    private readonly members: Members,
  ) {
    this.roots = readCertificates(rootPem);
  }

  add({ name, fingerprint, x509 }: Certificate): string {
    const file = `certificados/${slugOf(name)}-${fingerprint.slice(0, 12)}.pem`;
    this.members.set(file, Buffer.from(x509.toString()));
    return file;
  }

  /** Keeps all that a signature carries, and says where its signer's chain ends. */
  vouch(signer: Certificate, carried: Certificate[]): Voucher {
    for (const certificate of carried) this.add(certificate);
    const chain = new TrustStore([], [...this.roots, ...carried]).chainOf(signer);
    const ours = chain.find((link) => this.roots.some(({ der }) => der.equals(link.der)));
    const top = ours ?? chain.at(-1) ?? signer;
    const isOurs = ours !== undefined;
    return {
      file: isOurs ? EVIDENCE_MEMBERS.root : this.add(top),
      fingerprint: top.fingerprint,
      isOurs,
      isSelfSigned: top.subject.equals(top.issuer),
    };
  }
}
