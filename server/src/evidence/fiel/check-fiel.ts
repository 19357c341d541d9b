import { createPrivateKey, type KeyObject } from 'node:crypto';
import type { FielHolder } from '@rubrica/shared/contracts';
import {
  checkFielInDate,
  openFielKey,
  readFielCertificate,
} from '@rubrica/shared/contracts/fiel-files';
import { view } from '../bytes';
import { EvidenceError } from '../evidence-error';
import type { Anchor } from '../pki/anchors';
import { isInDate, readCertificate, type Certificate } from '../pki/certificate';
import { SAT_ROOTS } from '../pki/pinned';
import { TrustStore } from '../pki/trust-store';

export interface FielInput {
  cer: Uint8Array;
  /** Only from an API caller. The page never sends them. */
  secret?: { key: Uint8Array; password: string };
  anchors: Anchor[];
  now: Date;
}

/** A FIEL that is in date and leads to an installed authority. */
export interface CheckedFiel {
  holder: FielHolder;
  /** DER, from the FIEL's own certificate up to the highest issuer at hand. */
  chain: Uint8Array[];
  /** It is under SAT's production roots. */
  isProduction: boolean;
  /** The responder that the certificate names. SAT's name none. */
  ocspUrl: string | null;
  /** The opened `secret`. */
  key: KeyObject | null;
}

const NO_AUTHORITIES =
  'Esta instalación todavía no tiene las autoridades del SAT, así que no puede comprobar tu ' +
  'e.firma. Avisa a quien te envió el documento';

function parse(der: Uint8Array): Certificate {
  try {
    const certificate = readCertificate(der);
    if (certificate.x509.publicKey.asymmetricKeyType === 'rsa') return certificate;
  } catch {
    // Falls through: OpenSSL is stricter than the reader that the page shares.
  }
  throw new EvidenceError('fiel_cer_invalid');
}

function openKey(secret: NonNullable<FielInput['secret']>, certificate: Certificate): KeyObject {
  const opened = openFielKey(secret.key, secret.password);
  let key: KeyObject;
  try {
    key = createPrivateKey({ key: view(opened), format: 'der', type: 'pkcs8' });
  } catch {
    throw new EvidenceError('fiel_key_invalid');
  } finally {
    opened.fill(0);
  }
  if (!certificate.x509.checkPrivateKey(key)) throw new EvidenceError('fiel_key_mismatch');
  return key;
}

function untrusted(chain: Certificate[], anchors: Anchor[], now: Date): EvidenceError {
  if (!anchors.some(({ purpose, certificate }) => purpose === 'fiel' && certificate)) {
    return new EvidenceError('fiel_untrusted', NO_AUTHORITIES);
  }
  const isLapsed = chain.some((link) => !isInDate(link, now));
  const lapsed = 'La autoridad que emitió ese certificado ya no está vigente';
  return new EvidenceError('fiel_untrusted', isLapsed ? lapsed : undefined);
}

/** Throws the first thing that is wrong with it, each with its own code. */
export function checkFiel({ cer, secret, anchors, now }: FielInput): CheckedFiel {
  const { der, holder } = readFielCertificate(cer);
  checkFielInDate(holder, now);
  const certificate = parse(der);
  const key = secret ? openKey(secret, certificate) : null;

  const trust = new TrustStore(anchors, []);
  const chain = trust.chainOf(certificate);
  if (!trust.anchorOf(certificate, 'fiel', now)) throw untrusted(chain, anchors, now);
  return {
    holder,
    chain: chain.map((link) => Uint8Array.from(link.der)),
    isProduction: chain.some(({ fingerprint }) => SAT_ROOTS.includes(fingerprint)),
    ocspUrl: /^OCSP - URI:(https?:\S+)$/m.exec(certificate.x509.infoAccess ?? '')?.[1] ?? null,
    key,
  };
}
