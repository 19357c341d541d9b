import { join } from '../../bytes';
import { Text, dict } from '../../pdf/objects';
import { PdfFile } from '../../pdf/pdf-file';
import { Revision } from '../../pdf/revision';
import { Source } from '../../pdf/source';
import type { Authority } from '../../pki/authority';
import { FormEditor } from '../../sign/form-editor';
import { sealRevision } from '../../sign/seal-revision';
import { findSignatures } from '../../verify/find-signatures';
import { unlessDamaged } from '../../verify/snapshot';

/** What a sheet is about, for programs. The seal's statement has the id, and Info the hashes. */
export interface Subject {
  documentId: string;
  finalSha256: string;
  auditHead: string;
}

export const SHEET_TITLE = 'Hoja de evidencia';
export const INFO_KEYS = { finalSha256: 'RubricaFinalSha256', auditHead: 'RubricaAuditHead' };

/** Seals a PDF of our own. `sheetOf` is a document's id, for its evidence sheet. */
export function sealPaper(
  pdf: Uint8Array,
  { reason, sheetOf }: { reason: string; sheetOf?: string },
  authority: Authority,
  now: Date,
): Buffer {
  const revision = new Revision(PdfFile.open(pdf));
  const form = new FormEditor(revision);
  const field = form.addSignature('rubrica-sheet-seal');
  form.finish();
  const statement = dict({
    Reason: Text.of(reason),
    Rubrica: dict({ Kind: 'seal', SheetOf: sheetOf === undefined ? undefined : Text.of(sheetOf) }),
  });
  return join([pdf, sealRevision({ revision, field, statement, authority, now })]);
}

export function sealSheet(
  pdf: Uint8Array,
  documentId: string,
  authority: Authority,
  now: Date,
): Buffer {
  return sealPaper(pdf, { reason: SHEET_TITLE, sheetOf: documentId }, authority, now);
}

/** What the first signature's revision says, whoever signed it. */
export function readSubject(sheet: Uint8Array): Partial<Subject> | null {
  return unlessDamaged(() => {
    const [seal] = findSignatures(new Source(sheet)).signatures;
    if (!seal?.snapshot) return null;
    const { file } = seal.snapshot;
    const info = file.dict(file.trailer.get('Info'));
    return {
      documentId: file.text(file.dict(seal.dict?.get('Rubrica'))?.get('SheetOf')),
      finalSha256: file.text(info?.get(INFO_KEYS.finalSha256)),
      auditHead: file.text(info?.get(INFO_KEYS.auditHead)),
    };
  });
}
