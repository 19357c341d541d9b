import { view } from '../bytes';
import { readCertificate, type Certificate } from './certificate';

export type Purpose = 'seal' | 'timestamp' | 'fiel';

/** A certificate trusted for one purpose. */
export interface Anchor {
  purpose: Purpose;
  /** SHA-256 of the DER, in hex. This alone pins a certificate that the file carries. */
  fingerprint: string;
  /** PEM, for files that do not carry it. */
  certificate?: string;
}

const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

function readAll(source: string | Uint8Array): Certificate[] {
  const text = typeof source === 'string' ? source : view(source).toString('latin1');
  try {
    return (text.match(PEM_CERTIFICATE) ?? [source]).map((block) => readCertificate(block));
  } catch (cause) {
    throw new Error('Expected one or more certificates, as PEM or DER', { cause });
  }
}

/** Trusts every certificate of a PEM or DER file for seals and for timestamps. */
export function anchorsFromPem(pem: string | Uint8Array): Anchor[] {
  return readAll(pem).flatMap(({ fingerprint, x509 }) =>
    (['seal', 'timestamp'] as const).map((purpose) => ({
      purpose,
      fingerprint,
      certificate: x509.toString(),
    })),
  );
}
