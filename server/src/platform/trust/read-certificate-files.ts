import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { anchorFor, readCertificates, roleOf, type Anchor, type Certificate } from '../../evidence';
import { decodeText } from '../decode-text';
import { messageOf, SetupError } from '../errors';

const DER_SEQUENCE = 0x30;

/** Leaves out what a Mac adds to a folder or a ZIP. */
export function isCertificateName(file: string): boolean {
  return /\.(pem|cer|crt|der)$/i.test(file) && !path.posix.basename(file).startsWith('.');
}

/** DER as it is, and PEM from whatever encoding an editor saved it in. */
export function derOrText(bytes: Uint8Array): Uint8Array | string {
  return bytes[0] === DER_SEQUENCE && (bytes[1] ?? 0) >= 0x80 ? bytes : decodeText(bytes);
}

async function readOne(file: string): Promise<Certificate[]> {
  try {
    return readCertificates(derOrText(await readFile(file)));
  } catch (cause) {
    throw new SetupError(`RUBRICA_TRUST_DIR: ${file}: ${messageOf(cause)}`, { cause });
  }
}

/** The FIEL authorities in `RUBRICA_TRUST_DIR`. */
export async function readTrustDir(folder: string | undefined): Promise<Anchor[]> {
  if (folder === undefined) return [];
  const names = await readdir(folder).catch((cause: unknown) => {
    throw new SetupError(`RUBRICA_TRUST_DIR: ${messageOf(cause)}`, { cause });
  });
  const files = names.filter(isCertificateName).map((name) => path.join(folder, name));
  return (await Promise.all(files.map(readOne))).flat().flatMap((certificate) => {
    const purpose = roleOf(certificate, 'fiel');
    return purpose ? [anchorFor(purpose, certificate)] : [];
  });
}
