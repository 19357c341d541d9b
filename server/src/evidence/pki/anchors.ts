import { view } from '../bytes';
import { isBuiltInRoot, rootBundleOf, type Authority } from './authority';
import { readCertificate, type Certificate } from './certificate';

/**
 * What an anchor vouches for:
 * - `seal`: a platform's word on who signed.
 * - `timestamp`, and `nom151` for an accredited provider's.
 * - `fiel`: the holder of an e.firma.
 * - `certificate`: only the name in a signer's certificate.
 * - `ocsp`: nothing. It is a responder's certificate, for answers that do not carry it.
 */
export type Purpose = 'seal' | 'timestamp' | 'nom151' | 'fiel' | 'certificate' | 'ocsp';

/** A certificate trusted for one purpose. */
export interface Anchor {
  purpose: Purpose;
  /** SHA-256 of the DER, in hex. This alone pins a certificate that the file carries. */
  fingerprint: string;
  /** PEM, for files that do not carry it. */
  certificate?: string;
}

const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Every certificate of a PEM or DER file. */
export function readCertificates(source: string | Uint8Array): Certificate[] {
  const text = typeof source === 'string' ? source : view(source).toString('latin1');
  // OpenSSL refuses the line ends and indents that editors and mail programs leave.
  const blocks = text
    .match(PEM_CERTIFICATE)
    ?.map((block) => Buffer.from(block.replace(/-----[A-Z ]+-----/g, ''), 'base64'));
  try {
    return (blocks ?? [source]).map((block) => readCertificate(block));
  } catch (cause) {
    throw new Error('Expected one or more certificates, as PEM or DER', { cause });
  }
}

export function anchorFor(purpose: Purpose, { fingerprint, x509 }: Certificate): Anchor {
  return { purpose, fingerprint, certificate: x509.toString() };
}

/** An authority that certifies the public never vouches for seals: its customers could name anyone. */
function purposesOf(certificate: Certificate): Purpose[] {
  if (isBuiltInRoot(certificate)) return ['seal', 'timestamp'];
  if (certificate.canTimestamp) return ['timestamp'];
  return certificate.x509.ca ? ['fiel', 'timestamp', 'certificate'] : ['seal'];
}

/** Trusts every certificate of a file that a person chose, each for what that kind of certificate does. */
export function anchorsFromPem(pem: string | Uint8Array): Anchor[] {
  return readCertificates(pem).flatMap((certificate) =>
    purposesOf(certificate).map((purpose) => anchorFor(purpose, certificate)),
  );
}

/** What vouches for an installation's own seals and timestamps. */
export function ownAnchorsOf(authority: Authority): Anchor[] {
  return anchorsFromPem(rootBundleOf(authority));
}
