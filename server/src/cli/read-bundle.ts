import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { readCertificates, type Certificate } from '../evidence';
import { MINUTE } from '../platform/clock';
import { messageOf, SetupError } from '../platform/errors';
import { fetchBytes } from '../platform/outside/fetch-bytes';
import { derOrText, isCertificateName } from '../platform/trust/read-certificate-files';

const MAX_BYTES = 10 * 1024 * 1024;
const MAX_MEMBER_BYTES = 256 * 1024;
const MAX_MEMBERS = 200;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

function certificatesIn(zip: Uint8Array, warn: (line: string) => void): Certificate[] {
  let count = 0;
  const members = unzipSync(zip, {
    filter: ({ name, originalSize }) =>
      isCertificateName(name) && originalSize <= MAX_MEMBER_BYTES && (count += 1) <= MAX_MEMBERS,
  });
  if (count > MAX_MEMBERS) throw new Error(`It has more than ${MAX_MEMBERS} certificates`);
  return Object.entries(members).flatMap(([name, bytes]) => {
    try {
      return readCertificates(derOrText(bytes));
    } catch {
      warn(`Skipped ${name}: it is not a certificate.`);
      return [];
    }
  });
}

/** The certificates in a file or at a URL: PEM, DER, or a ZIP of those. */
export async function readBundle(
  source: string,
  warn: (line: string) => void,
): Promise<Certificate[]> {
  const isUrl = /^https?:\/\//i.test(source) && URL.canParse(source);
  try {
    const bytes = isUrl
      ? await fetchBytes({ url: source, timeLimit: MINUTE, maxBytes: MAX_BYTES })
      : await readFile(source);
    const found = isZip(bytes) ? certificatesIn(bytes, warn) : readCertificates(derOrText(bytes));
    if (found.length === 0) throw new Error('It holds no .cer, .crt, .der or .pem certificate');
    return found;
  } catch (cause) {
    const name = isUrl ? new URL(source).origin + new URL(source).pathname : source;
    const advice = isUrl ? ' Download it elsewhere, and import the file.' : '';
    throw new SetupError(`Cannot import ${name}: ${messageOf(cause)}.${advice}`, { cause });
  }
}
