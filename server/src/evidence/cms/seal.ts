import { sign } from 'node:crypto';
import { digest } from '../asn1/algorithms';
import { OID } from '../asn1/oids';
import { sealOf, type Authority } from '../pki/authority';
import { issueTimestamp } from '../timestamp/issue-timestamp';
import { signedAttributes, writeSignedData, type SignedParts } from './write-signed-data';

/** A detached CAdES signature, timestamped by the built-in authority so that nobody waits. */
export function writeStamped(
  parts: Pick<SignedParts, 'signer' | 'chain' | 'attributes' | 'signature'>,
  authority: Authority,
  now: Date,
): Buffer {
  const timestamp = issueTimestamp({
    sha256: digest('sha256', parts.signature),
    policy: 'general',
    identity: authority.timestamp,
    now,
  });
  return writeSignedData({ ...parts, contentType: OID.data, timestamp });
}

/** The seal's signature over a SHA-256. */
export function seal(sha256: Buffer, authority: Authority, now: Date): Buffer {
  const { certificate, chain, key } = sealOf(authority, now);
  const attributes = signedAttributes(certificate, OID.data, sha256);
  const signature = sign('sha256', attributes, key);
  return writeStamped({ signer: certificate, chain, attributes, signature }, authority, now);
}
