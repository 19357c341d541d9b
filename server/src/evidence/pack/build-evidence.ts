import { EVIDENCE_MEMBERS } from '@rubrica/shared/contracts';
import { join } from '../bytes';
import type { Authority } from '../pki/authority';
import { writeAnnex } from './assemble-evidence';
import { writeAuditFile } from './audit-file';
import { collectProofs } from './guide/collect-proofs';
import { writeGuide } from './guide/write-guide';
import { listMembers, sha256Of, type Members } from './members';
import type { EvidenceRecord } from './record';
import { writeSheet } from './sheet/write-sheet';
import { writeCertificate } from './xml/write-certificate';

export interface EvidenceInput {
  record: EvidenceRecord;
  original: Uint8Array;
  /** The final PDF. */
  pdf: Uint8Array;
  /** A DER TimeStampResp: the one that `record.constancia` describes. */
  constanciaToken: Uint8Array | null;
  /** The signers' identity reports, each name under `IDENTITY_FOLDER`. */
  identity?: Members;
  /** From `checkLetterhead`. */
  letterhead: Uint8Array | null;
  /** A PNG, for a sheet with no letterhead. */
  logo: Uint8Array | null;
  /** The installation's root, followed by the certificates of any seal of the operator's. */
  rootPem: string;
  authority: Authority;
  now: Date;
}

export interface BuiltEvidence {
  sheet: Uint8Array;
  xml: Uint8Array;
  /** To store, and give to `assembleEvidence`. */
  annex: Uint8Array;
}

function assertConsistent({ record, original, pdf, constanciaToken }: EvidenceInput): void {
  const { originalSha256, finalSha256 } = record.document;
  if (sha256Of(original) !== originalSha256 || sha256Of(pdf) !== finalSha256) {
    throw new Error('The files are not the ones that the record names');
  }
  if ((record.constancia === null) !== (constanciaToken === null)) {
    throw new Error('A constancia and its token go together');
  }
}

/** Seals the evidence of a completed document. The XML comes last, since it lists all the rest. */
export async function buildEvidence(input: EvidenceInput): Promise<BuiltEvidence> {
  assertConsistent(input);
  const { record, original, pdf, rootPem, authority, now } = input;
  const sheet = await writeSheet(input);
  const proofs = collectProofs(input, sheet);
  const members: Members = new Map([
    ...proofs.members,
    ...(input.identity ?? []),
    [EVIDENCE_MEMBERS.original, original],
    [EVIDENCE_MEMBERS.pdf, pdf],
    [EVIDENCE_MEMBERS.sheet, sheet],
    [EVIDENCE_MEMBERS.audit, writeAuditFile(record)],
    [EVIDENCE_MEMBERS.root, Buffer.from(rootPem)],
  ]);
  // The guide and the XML are still to come.
  const memberCount = members.size + 2;
  const hasReports = Boolean(input.identity?.size);
  members.set(EVIDENCE_MEMBERS.guide, writeGuide({ record, proofs, memberCount, hasReports, now }));

  const xml = writeCertificate({ record, listings: listMembers(members), authority, now });
  members.set(EVIDENCE_MEMBERS.xml, xml);
  return { sheet, xml: join([xml]), annex: writeAnnex(members) };
}
