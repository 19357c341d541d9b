import { randomBytes, sign } from 'node:crypto';
import { SHA256, digest } from '../asn1/algorithms';
import * as der from '../asn1/der';
import { OID } from '../asn1/oids';
import { signedAttributes, writeSignedData } from '../cms/write-signed-data';
import { openIdentity, type Identity } from '../pki/identity';
import { POLICIES, type Policy } from './policies';

interface TimestampRequest {
  sha256: Buffer;
  policy: Policy;
  identity: Identity;
  now: Date;
}

/** An RFC 3161 token. */
export function issueTimestamp({ sha256, policy, identity, now }: TimestampRequest): Buffer {
  const { certificate, key } = openIdentity(identity);
  const content = der.sequence(
    der.integer(1),
    POLICIES[policy],
    der.sequence(SHA256, der.octets(sha256)),
    der.integer(randomBytes(16)),
    der.generalizedTime(now),
  );
  const attributes = signedAttributes(certificate, OID.tstInfo, digest('sha256', content));
  return writeSignedData({
    signer: certificate,
    chain: [],
    contentType: OID.tstInfo,
    content,
    attributes,
    signature: sign('sha256', attributes, key),
  });
}
