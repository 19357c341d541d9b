import type { Verification } from '@rubrica/shared/contracts';
import { EvidenceError } from '../evidence-error';
import { Source } from '../pdf/source';
import { unlock } from '../pdf/unlock';
import type { Anchor } from '../pki/anchors';
import { examine } from './examine';
import { findSignatures } from './find-signatures';
import { unlessDamaged } from './snapshot';

export interface VerificationInput {
  pdf: Uint8Array;
  anchors: Anchor[];
  now: Date;
}

/** Throws only for a file that cannot be read and shows no sign of a signature. */
export async function verifyPdf({ pdf, anchors, now }: VerificationInput): Promise<Verification> {
  if (pdf.length === 0) throw new EvidenceError('file_empty');
  const source = new Source(pdf);
  const trailer = unlessDamaged(() => source.indexAt(pdf.length).trailer);
  const isLocked = trailer?.has('Encrypt') === true && !(await unlock(source));

  const findings = findSignatures(source);
  if (findings.signatures.length === 0 && findings.unreadable === 0) {
    if (source.header < 0) throw new EvidenceError('not_pdf');
    if (isLocked) throw new EvidenceError('pdf_password');
    if (!findings.readable) throw new EvidenceError('pdf_damaged');
  }
  return examine(source, findings, { anchors, now });
}
