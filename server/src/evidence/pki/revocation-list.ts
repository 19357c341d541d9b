import { SHA256_WITH_RSA } from '../asn1/algorithms';
import * as der from '../asn1/der';
import { OID } from '../asn1/oids';
import { openIdentity, signBody, type Identity } from './identity';
import { authorityKeyId, extension } from './issue-certificate';

const LIFE_MS = 365 * 24 * 60 * 60 * 1000;

/** The root's statement that it has revoked nothing, which long-term validation needs in the file. */
export function issueRevocationList(root: Identity, now: Date): Buffer {
  const { certificate, key } = openIdentity(root);
  const extensions = der.sequence(
    ...(certificate.keyId ? [authorityKeyId(certificate.keyId)] : []),
    extension(OID.crlNumber, der.integer(now.getTime())),
  );
  const body = der.sequence(
    der.integer(1),
    SHA256_WITH_RSA,
    certificate.subject,
    der.certificateTime(now),
    der.certificateTime(new Date(now.getTime() + LIFE_MS)),
    der.context(0, extensions),
  );
  return signBody(body, key);
}
