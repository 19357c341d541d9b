import { digest } from '../asn1/algorithms';
import type { Dict, Ref } from '../pdf/objects';
import type { Revision } from '../pdf/revision';
import { formatEntries } from '../pdf/serialize';

/** A finished revision that lacks only its CMS. Plain data, so it can wait for an outside signer. */
export interface ReservedSignature {
  appended: Buffer;
  /** Where the room for the CMS starts in `appended`, and how many bytes of CMS it takes. */
  contentsAt: number;
  capacity: number;
  /** Of the whole file but that room. */
  sha256: Buffer;
}

/** Holds `[0 a b c]` for any file under 10 GB. */
const RANGE_WIDTH = 36;

/** Writes the revision with `entries` as the signature dictionary of `field`. */
export function reserveSignature(
  revision: Revision,
  field: Ref,
  entries: Dict,
  capacity: number,
): ReservedSignature {
  const ref = revision.add(null);
  revision.update(field, { V: ref });
  const beforeRange = `<<${formatEntries(entries)} /ByteRange `;
  const beforeContents = `${beforeRange}${' '.repeat(RANGE_WIDTH)} /Contents `;
  const body = `${beforeContents}<${'0'.repeat(capacity * 2)}> >>`;
  const { appended, bodyAt } = revision.write({ ref, body });

  const { bytes } = revision.file;
  const start = bodyAt + beforeContents.length;
  const end = start + capacity * 2 + '<>'.length;
  const range = `[0 ${bytes.length + start} ${bytes.length + end} ${appended.length - end}]`;
  appended.write(range, bodyAt + beforeRange.length, 'latin1');

  const sha256 = digest('sha256', bytes, appended.subarray(0, start), appended.subarray(end));
  return { appended, contentsAt: start + 1, capacity, sha256 };
}

/** Puts the CMS in its room, and gives the bytes to append. */
export function fillSignature(reserved: Omit<ReservedSignature, 'sha256'>, cms: Buffer): Buffer {
  if (cms.length > reserved.capacity) {
    throw new Error(`A signature of ${cms.length} bytes does not fit in ${reserved.capacity}`);
  }
  reserved.appended.write(cms.toString('hex'), reserved.contentsAt, 'latin1');
  return reserved.appended;
}
