import { EVIDENCE_MEMBERS } from '@rubrica/shared/contracts';
import { unzipSync, zipSync } from 'fflate';
import type { Members } from './members';

export interface AssemblyInput {
  annex: Uint8Array;
  original: Uint8Array;
  pdf: Uint8Array;
  identity?: Members;
}

/** Identity reports, in the company's copy alone. */
export const IDENTITY_FOLDER = 'identidad/';

function writeZip(members: Members, level: 0 | 6): Uint8Array {
  const sorted = [...members].sort(([a], [b]) => (a < b ? -1 : 1));
  // A ZIP holds local time with no zone, so a local date gives the same bytes in every zone.
  return zipSync(Object.fromEntries(sorted), { level, mtime: new Date(2000, 0, 1, 12) });
}

/** What is stored of a ZIP: not its two large PDFs, nor reports, which must be erasable in one place. */
export function writeAnnex(members: Members): Uint8Array {
  const large: string[] = [EVIDENCE_MEMBERS.original, EVIDENCE_MEMBERS.pdf];
  const isKept = (name: string): boolean =>
    !large.includes(name) && !name.startsWith(IDENTITY_FOLDER);
  return writeZip(new Map([...members].filter(([name]) => isKept(name))), 6);
}

/** The evidence ZIP. Nothing is compressed, so its bytes do not depend on a compressor's version. */
export function assembleEvidence({ annex, original, pdf, identity }: AssemblyInput): Uint8Array {
  const members: Members = new Map([...Object.entries(unzipSync(annex)), ...(identity ?? [])]);
  members.set(EVIDENCE_MEMBERS.original, original).set(EVIDENCE_MEMBERS.pdf, pdf);
  return writeZip(members, 0);
}
