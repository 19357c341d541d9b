import { randomBytes } from 'node:crypto';
import { octets } from '../asn1/der';
import type { Anchor } from '../pki/anchors';
import { readCertificate } from '../pki/certificate';
import { readOcspResponse, writeOcspRequest } from '../pki/ocsp';
import { TrustStore } from '../pki/trust-store';

/** A responder's signed word that a certificate stands, and the certificate that signed it. */
export interface OcspProof {
  response: Uint8Array;
  responder: Uint8Array;
}

export type RevocationAnswer =
  | { status: 'good'; proof: OcspProof }
  | { status: 'revoked'; since: Date }
  | { status: 'unchecked' };

export interface RevocationRequest {
  bytes: Buffer;
  accept(response: Uint8Array, now: Date): RevocationAnswer;
}

/** Null when the chain has no issuer to ask about. */
export function askRevocation(chain: Uint8Array[], anchors: Anchor[]): RevocationRequest | null {
  const [certificate, issuer] = chain.slice(0, 2).map((der) => readCertificate(der));
  if (!certificate || !issuer) return null;
  const question = { certificate, issuer };
  const nonce = randomBytes(16);

  return {
    bytes: writeOcspRequest(question, nonce),
    accept(response, now) {
      const answer = readOcspResponse(response, question, new TrustStore(anchors, []).installed);
      if (answer?.revokedAt) return { status: 'revoked', since: answer.revokedAt };
      // A responder may leave the nonce out, and then only the answer's own dates stop a replay.
      const isReplay = answer?.nonce?.equals(octets(nonce)) === false;
      if (!answer?.isFreshAt(now) || isReplay) return { status: 'unchecked' };
      return { status: 'good', proof: { response, responder: answer.responder.der } };
    },
  };
}
