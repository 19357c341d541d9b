import { randomBytes } from 'node:crypto';
import * as der from '../asn1/der';
import { OID } from '../asn1/oids';
import { readSignedData } from '../cms/read-signed-data';
import { EvidenceError } from '../evidence-error';
import { isInDate } from '../pki/certificate';
import { ECONOMIA_ROOT } from '../pki/pinned';
import { TrustStore } from '../pki/trust-store';
import { isSound, readTokenInfo } from './read-timestamp';
import { readTokenFile } from './token-file';

/** Why an outside authority's answer cannot be used. */
export type AnswerFault =
  | 'refused'
  | 'unreadable'
  | 'other_hash'
  | 'other_nonce'
  | 'other_policy'
  | 'bad_signature'
  | 'bad_certificate';

export interface TimestampRequest {
  bytes: Buffer;
  /** The bare token, if the answer is a sound one to this very request. */
  accept(answer: Uint8Array): { token: Buffer } | { fault: AnswerFault };
}

interface Asked {
  sha256: Buffer;
  nonce: Buffer;
  policy?: string;
}

function faultOf(token: Buffer, { sha256, nonce, policy }: Asked): AnswerFault | null {
  const cms = readSignedData(token);
  const info = readTokenInfo(cms);
  if (!isSound(cms)) return 'bad_signature';
  if (info.digestName !== 'sha256' || !info.imprint.equals(sha256)) return 'other_hash';
  if (!info.nonce?.equals(nonce)) return 'other_nonce';
  if (policy !== undefined && info.policy !== policy) return 'other_policy';

  const { signer, certificates } = cms;
  const [, issuer] = new TrustStore([], certificates).chainOf(signer);
  const mayStamp = signer.canTimestamp || issuer?.fingerprint === ECONOMIA_ROOT;
  return mayStamp && isInDate(signer, info.time) ? null : 'bad_certificate';
}

/** An RFC 3161 request, with a fresh nonce, that asks for the authority's certificate. */
export function requestTimestamp(sha256: Buffer, policy?: string): TimestampRequest {
  const nonce = der.integer(randomBytes(8));
  return {
    bytes: der.sequence(
      der.integer(1),
      der.sequence(der.sequence(der.oid(OID.sha256), der.NULL), der.octets(sha256)),
      ...(policy === undefined ? [] : [der.oid(policy)]),
      nonce,
      der.TRUE,
    ),
    accept(answer) {
      try {
        const token = readTokenFile(answer);
        const fault = faultOf(token, { sha256, nonce, policy });
        return fault ? { fault } : { token };
      } catch (error) {
        const isRefusal = error instanceof EvidenceError && error.code === 'timestamp_refused';
        return { fault: isRefusal ? 'refused' : 'unreadable' };
      }
    },
  };
}
