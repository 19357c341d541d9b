import { EVIDENCE_MEMBERS } from '@rubrica/shared/contracts';
import type { EvidenceFault, EvidenceVerification } from '@rubrica/shared/contracts';
import type { TokenCheck, Verification } from '@rubrica/shared/contracts';
import { EvidenceError } from '../evidence-error';
import type { Anchor } from '../pki/anchors';
import { TrustStore } from '../pki/trust-store';
import { checkToken } from '../timestamp/check-token';
import { verifyPdf } from '../verify/verify-pdf';
import { isSealedAudit } from './audit-file';
import { sha256Of, type Members } from './members';
import { readSubject } from './sheet/seal-sheet';
import { readXmlCertificate, type Statement } from './xml/read-certificate';
import { openPack } from './zip/open-pack';

export interface EvidenceVerificationInput {
  zip: Uint8Array;
  anchors: Anchor[];
  now: Date;
  /** A further constancia policy, on the operator's word. */
  policy?: string;
}

/** What the members turned out to be. Null for one that is missing or unreadable. */
interface Findings {
  pdf: Verification | null;
  sheet: Verification | null;
  token: TokenCheck | null;
}

const NAMES = EVIDENCE_MEMBERS;

const NO_PDF: Verification = {
  integrity: 'unsigned',
  complete: false,
  known: false,
  trusted: false,
  sha256: '',
  signatures: [],
  changes: [],
  additions: [],
  documentId: null,
  emptyPlaces: 0,
  sheetOf: null,
};

async function unlessRefused<Result>(
  member: Uint8Array | undefined,
  check: (member: Uint8Array) => Result | Promise<Result>,
): Promise<Result | null> {
  try {
    return member ? await check(member) : null;
  } catch (error) {
    if (error instanceof EvidenceError) return null;
    throw error;
  }
}

/** The members that are not as the XML lists them. */
function compareMembers(members: Members, { listings }: Statement): EvidenceFault[] {
  const listed = new Map(listings.map((listing) => [listing.name, listing]));
  const names = new Set([...listed.keys(), ...members.keys()]);
  names.delete(NAMES.xml);
  return [...names].flatMap((member): EvidenceFault[] => {
    const [listing, data] = [listed.get(member), members.get(member)];
    if (!data) return [{ kind: 'missing', member }];
    if (!listing) return [{ kind: 'added', member }];
    const isSame = data.length === listing.size && sha256Of(data) === listing.sha256;
    return isSame ? [] : [{ kind: 'altered', member }];
  });
}

/** The members that are not of the XML's document, whatever hashes it lists for them. */
function findStrangers(members: Members, statement: Statement, found: Findings): string[] {
  const { documentId, finalSha256, auditHead, token } = statement;
  const [original, sheet] = [members.get(NAMES.original), members.get(NAMES.sheet)];
  const subject = sheet && found.sheet?.integrity === 'intact' ? readSubject(sheet) : null;
  const isFinalPdf = found.pdf?.sha256 === finalSha256;
  const belongs: [member: string, belongs: boolean][] = [
    [NAMES.pdf, isFinalPdf && found.pdf?.documentId === documentId],
    [NAMES.original, original !== undefined && sha256Of(original) === statement.originalSha256],
    [
      NAMES.sheet,
      subject?.documentId === documentId &&
        subject.finalSha256 === finalSha256 &&
        subject.auditHead === auditHead,
    ],
  ];
  // Beside another PDF, a token that does not match is not the one at fault.
  if (token && isFinalPdf) {
    const isBroken = token.isNom151 && found.token?.issuer !== null && !found.token?.intact;
    belongs.push([token.member, found.token?.matches === true && !isBroken]);
  }
  return belongs.filter(([, isOurs]) => !isOurs).map(([member]) => member);
}

function findFaults(
  members: Members,
  statement: Statement | null,
  found: Findings,
): EvidenceFault[] {
  const absent = Object.values(NAMES).filter((member) => !members.has(member));
  const faults: EvidenceFault[] = absent.map((member) => ({ kind: 'missing', member }));
  if (!statement) {
    if (members.has(NAMES.xml)) faults.push({ kind: 'certificate', member: NAMES.xml });
    return faults;
  }

  const strangers = findStrangers(members, statement, found).map((member): EvidenceFault => ({
    kind: members.has(member) ? 'altered' : 'missing',
    member,
  }));
  const audit = members.get(NAMES.audit);
  if (audit && !isSealedAudit(audit, statement))
    faults.push({ kind: 'audit', member: NAMES.audit });
  return [...faults, ...compareMembers(members, statement), ...strangers];
}

/** Once each, and in an order that does not depend on the ZIP's. */
function tidy(faults: EvidenceFault[]): EvidenceFault[] {
  const byKey = new Map(faults.map((fault) => [`${fault.member}\0${fault.kind}`, fault]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, fault]) => fault);
}

/** The XML has no timestamp. The sheet was sealed along with it, and has one. */
function sealingTime(sheet: Verification | null): Date | null {
  const [seal] = sheet?.integrity === 'intact' ? sheet.signatures : [];
  return seal?.timeSource === 'trusted_timestamp' && seal.time ? new Date(seal.time) : null;
}

/** Throws only for a ZIP that cannot be read, or that is not an evidence ZIP at all. */
export async function verifyEvidence(
  input: EvidenceVerificationInput,
): Promise<EvidenceVerification> {
  const { anchors, now, policy } = input;
  const { members, repeated } = openPack(input.zip);
  const statement = await unlessRefused(members.get(NAMES.xml), readXmlCertificate);
  const verify = (pdf: Uint8Array): Promise<Verification> => verifyPdf({ pdf, anchors, now });
  const file = members.get(NAMES.pdf);
  const pdf = await unlessRefused(file, verify);
  const sheet = await unlessRefused(members.get(NAMES.sheet), verify);
  const token = statement?.token
    ? await unlessRefused(members.get(statement.token.member), (bytes) =>
        checkToken({
          token: bytes,
          original: file ? { file } : { hash: statement.finalSha256 },
          anchors,
          policy,
        }),
      )
    : null;

  const faults = tidy([
    ...findFaults(members, statement, { pdf, sheet, token }),
    ...repeated.map((member): EvidenceFault => ({ kind: 'added', member })),
  ]);
  const time = sealingTime(sheet) ?? now;
  const trusted =
    statement !== null &&
    new TrustStore(anchors, [statement.root]).anchorOf(statement.seal, 'seal', time) !== null;

  const ofPdf = pdf ?? NO_PDF;
  return {
    ...ofPdf,
    integrity: faults.length > 0 && ofPdf.integrity !== 'broken' ? 'modified' : ofPdf.integrity,
    trusted: ofPdf.trusted && trusted,
    evidence: {
      faults,
      trusted,
      members: members.size,
      auditEvents: statement?.auditEvents ?? 0,
      auditHead: statement?.auditHead ?? null,
      constancia: token,
    },
  };
}
