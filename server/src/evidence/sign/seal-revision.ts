import { seal } from '../cms/seal';
import { formatDate } from '../pdf/dates';
import { withEntries, type Dict, type Ref } from '../pdf/objects';
import type { Revision } from '../pdf/revision';
import type { Authority } from '../pki/authority';
import { openIdentity, type Identity } from '../pki/identity';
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
export function capacityFor(identities: Identity[]): number {
  return identities.reduce((total, identity) => {
    const { der, issuer } = openIdentity(identity).certificate;
    return total + der.length + 2 * issuer.length + 1024;
  }, 0);
}

/** Ends a revision with a timestamped PAdES signature by the seal, and gives the bytes to append. */
export function sealRevision({ revision, field, statement, authority, now }: SealInput): Buffer {
  const entries = withEntries(statement, {
    Type: 'Sig',
    Filter: 'Adobe.PPKLite',
    SubFilter: 'ETSI.CAdES.detached',
    M: formatDate(now),
  });
  const capacity = capacityFor([authority.root, authority.seal, authority.timestamp]);
  const reserved = reserveSignature(revision, field, entries, capacity);
  return fillSignature(reserved, seal(reserved.sha256, authority, now));
}
