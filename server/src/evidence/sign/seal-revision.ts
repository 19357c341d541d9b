import { seal } from '../cms/seal';
import { formatDate } from '../pdf/dates';
import { withEntries, type Dict, type Ref } from '../pdf/objects';
import type { Revision } from '../pdf/revision';
import { sealOf, type Authority } from '../pki/authority';
import type { Certificate } from '../pki/certificate';
import { openIdentity } from '../pki/identity';
import { fillSignature, reserveSignature } from './reserve-signature';

interface SealInput {
  revision: Revision;
  field: Ref;
  /** What the seal attests, as entries of the signature dictionary. */
  statement: Dict;
  authority: Authority;
  now: Date;
}

/** Room for CMS that carries these certificates: their names appear twice more, and a signature. */
export function capacityFor(certificates: Certificate[]): number {
  return certificates.reduce(
    (total, { der, issuer }) => total + der.length + 2 * issuer.length + 1024,
    0,
  );
}

/** Makes a statement the dictionary of a PAdES signature. */
export function signatureEntries(statement: Dict, now: Date): Dict {
  return withEntries(statement, {
    Type: 'Sig',
    Filter: 'Adobe.PPKLite',
    SubFilter: 'ETSI.CAdES.detached',
    M: formatDate(now),
  });
}

/** Ends a revision with a timestamped PAdES signature by the seal, and gives the bytes to append. */
export function sealRevision({ revision, field, statement, authority, now }: SealInput): Buffer {
  const { certificate, chain } = sealOf(authority, now);
  const carried = [certificate, ...chain, openIdentity(authority.timestamp).certificate];
  const entries = signatureEntries(statement, now);
  const reserved = reserveSignature(revision, field, entries, capacityFor(carried));
  return fillSignature(reserved, seal(reserved.sha256, authority, now));
}
