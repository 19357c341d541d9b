import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { anchorsFromPem, PINNED_ANCHORS, type Anchor } from '../evidence';
import { PRODUCT_DIR } from '../paths';
import { dataFolder } from '../platform/data-folder';
import { messageOf, SetupError } from '../platform/errors';
import { derOrText, readTrustDir } from '../platform/trust/read-certificate-files';

export interface Trusted {
  anchors: Anchor[];
  /** Where they came from, apart from the pinned ones. */
  sources: string[];
}

async function read(file: string, parse: (bytes: Buffer) => Anchor[]): Promise<Anchor[]> {
  try {
    return parse(await readFile(file));
  } catch (cause) {
    throw new SetupError(`Cannot trust ${file}: ${messageOf(cause)}`, { cause });
  }
}

const readPem = (file: string): Promise<Anchor[]> =>
  read(file, (bytes) => anchorsFromPem(derOrText(bytes)));

/**
 * This installation's own root and authorities. Never those found in the working folder or through
 * its `.env`: whoever sent the file may have sent those too.
 */
async function ownTrust(): Promise<Trusted> {
  const dataDir = path.resolve(PRODUCT_DIR, process.env.RUBRICA_DATA_DIR?.trim() || 'data');
  const { rootCertificate, anchors: copy } = dataFolder({ dataDir });
  const root = existsSync(rootCertificate) ? await readPem(rootCertificate) : [];
  const installed = existsSync(copy)
    ? await read(copy, (bytes) => JSON.parse(bytes.toString()) as Anchor[])
    : [];
  return {
    anchors: [...root, ...installed],
    sources: [
      ...(root.length > 0 ? [rootCertificate] : []),
      ...(installed.length > 0 ? [copy] : []),
    ],
  };
}

/** What `rubrica verify` trusts: the files given with `--trust`, or else this installation. */
export async function readAnchors(files: string[] | undefined): Promise<Trusted> {
  const chosen = files
    ? { anchors: (await Promise.all(files.map(readPem))).flat(), sources: files }
    : await ownTrust();
  const folder = process.env.RUBRICA_TRUST_DIR?.trim() || undefined;
  return {
    anchors: [...chosen.anchors, ...PINNED_ANCHORS, ...(await readTrustDir(folder))],
    sources: [...chosen.sources, ...(folder ? [folder] : [])],
  };
}
