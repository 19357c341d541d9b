import type { EvidenceInput } from '../build-evidence';
import { composeSheet } from './compose-sheet';
import { INFO_KEYS, sealSheet, SHEET_TITLE } from './seal-sheet';
import { writeAuditTrail } from './section-audit';
import { writeConstancia, writeHowToCheck, writeScope } from './section-notes';
import { writeDocument, writeOpening } from './section-opening';
import { writeSigners } from './section-signers';

/** The sealed evidence sheet. */
export async function writeSheet(input: EvidenceInput): Promise<Buffer> {
  const { record, letterhead, logo, authority, now } = input;
  const { company, document, audit } = record;
  const info = { [INFO_KEYS.finalSha256]: document.finalSha256, [INFO_KEYS.auditHead]: audit.head };
  const paper = { company, letterhead, logo, now, title: SHEET_TITLE, folio: document.id, info };
  const pdf = await composeSheet(paper, (flow) => {
    writeOpening(flow, record);
    writeDocument(flow, record);
    writeConstancia(flow, record);
    writeSigners(flow, record);
    writeScope(flow, record);
    writeAuditTrail(flow, record);
    writeHowToCheck(flow, input);
  });
  return sealSheet(pdf, document.id, authority, now);
}
