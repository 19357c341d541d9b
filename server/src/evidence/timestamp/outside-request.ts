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

/** Why an outside authority's answer is no token for our request. */
export type AnswerFault = 'refused' | 'unreadable' | 'other_hash' | 'other_nonce' | 'bad_signature';

/** A sound token that answers our very request. */
export interface OutsideToken {
  token: Buffer;
  time: Date;
  /** Its certificate was in date, and is for timestamps. */
  isFit: boolean;
}

export interface TimestampRequest {
  bytes: Buffer;
  accept(answer: Uint8Array): OutsideToken | { fault: AnswerFault };
}

function judge(
  token: Buffer,
  sha256: Buffer,
  nonce: Buffer,
): OutsideToken | { fault: AnswerFault } {
  const cms = readSignedData(token);
  const { digestName, imprint, time, nonce: answered } = readTokenInfo(cms);
  if (!isSound(cms)) return { fault: 'bad_signature' };
  if (digestName !== 'sha256' || !imprint.equals(sha256)) return { fault: 'other_hash' };
  if (!answered?.equals(nonce)) return { fault: 'other_nonce' };

  const { signer, certificates } = cms;
  const [, issuer] = new TrustStore([], certificates).chainOf(signer);
  const mayStamp = signer.canTimestamp || issuer?.fingerprint === ECONOMIA_ROOT;
  return { token, time, isFit: mayStamp && isInDate(signer, time) };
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
        return judge(readTokenFile(answer), sha256, nonce);
      } catch (error) {
        const isRefusal = error instanceof EvidenceError && error.code === 'timestamp_refused';
        return { fault: isRefusal ? 'refused' : 'unreadable' };
      }
    },
  };
}
