import { sign } from 'node:crypto';
import { digest } from '../asn1/algorithms';
import { OID } from '../asn1/oids';
import type { Authority } from '../pki/authority';
import { openIdentity } from '../pki/identity';
import { issueTimestamp } from '../timestamp/issue-timestamp';
import { signedAttributes, writeSignedData } from './write-signed-data';

/** A detached CAdES signature by the seal over a SHA-256, timestamped by the built-in authority. */
export function seal(sha256: Buffer, authority: Authority, now: Date): Buffer {
  const { certificate, key } = openIdentity(authority.seal);
  const attributes = signedAttributes(certificate, OID.data, sha256);
  const signature = sign('sha256', attributes, key);
  return writeSignedData({
    signer: certificate,
    chain: [openIdentity(authority.root).certificate],
    contentType: OID.data,
    attributes,
    signature,
    timestamp: issueTimestamp({
      sha256: digest('sha256', signature),
      policy: 'general',
      identity: authority.timestamp,
      now,
    }),
  });
}
