import { createPrivateKey, sign, type KeyObject } from 'node:crypto';
import { SHA256_WITH_RSA } from '../asn1/algorithms';
import { bits, sequence } from '../asn1/der';
import { readCertificate, type Certificate } from './certificate';

/** A certificate and its RSA key, both PEM. */
export interface Identity {
  certificate: string;
  privateKey: string;
}

export interface OpenIdentity {
  certificate: Certificate;
  key: KeyObject;
}

const MAX_OPEN = 16;
const opened = new Map<string, OpenIdentity>();

/** Remembers the few identities in use, because parsing a key costs more than signing with it. */
export function openIdentity({ certificate, privateKey }: Identity): OpenIdentity {
  const cacheKey = certificate + privateKey;
  let identity = opened.get(cacheKey);
  if (!identity) {
    identity = { certificate: readCertificate(certificate), key: createPrivateKey(privateKey) };
    if (opened.size >= MAX_OPEN) opened.clear();
    opened.set(cacheKey, identity);
  }
  return identity;
}

/** Wraps the body of a certificate or a revocation list with its signature. */
export function signBody(body: Buffer, key: KeyObject): Buffer {
  return sequence(body, SHA256_WITH_RSA, bits(sign('sha256', body, key)));
}
