import { fielSignedAttributes } from '@rubrica/shared/contracts/fiel-files';
import type { SigningRequest } from '../protocol';
import { fromBinary, sha256, toBase64, toHex, type Bytes } from './bytes';

const BYTE_RANGE = /^\s*\[\s*0\s+(\d{1,10})\s+(\d{1,10})\s+(\d{1,10})\s*\]/;

/** The room for the signature within the revision, if it is all that the signature leaves out. */
function findGap(revision: string, shownLength: number): { start: number; end: number } | null {
  const ranges = revision
    .split('/ByteRange')
    .slice(1)
    .map((after) => BYTE_RANGE.exec(after)?.slice(1).map(Number) ?? [])
    .map(([start = NaN, end = NaN, rest = NaN]) => ({
      start: start - shownLength,
      end: end - shownLength,
      rest,
    }));
  // An object that is written again may carry the range of an earlier signature.
  const [range, ...others] = ranges.filter(({ end, rest }) => !(end + rest <= 0));
  if (!range || others.length > 0) return null;

  const { start, end, rest } = range;
  const isSound =
    start > 0 &&
    end + rest === revision.length &&
    revision.slice(0, start).trimEnd().endsWith('/Contents') &&
    /^<0+>$/.test(revision.slice(start, end));
  return isSound ? { start, end } : null;
}

function decode(base64: string): string {
  try {
    return atob(base64);
  } catch {
    return '';
  }
}

/**
 * The bytes to sign, or null unless they stand for the file that was shown, then one revision,
 * signed by this certificate.
 */
export async function checkPreparation(
  { shown, shownSha256, prepared }: SigningRequest,
  certificate: Bytes,
): Promise<Bytes | null> {
  if (prepared.baseSha256 !== shownSha256) return null;
  if (toHex(await sha256(shown)) !== shownSha256) return null;

  const revision = decode(prepared.revision);
  const gap = findGap(revision, shown.size);
  if (!gap) return null;

  const covered = fromBinary(revision.slice(0, gap.start) + revision.slice(gap.end));
  const attributes = fielSignedAttributes({
    certificate,
    certificateSha256: await sha256(certificate),
    contentSha256: await sha256(shown, covered),
  });
  return toBase64(attributes) === prepared.toSign ? attributes : null;
}
