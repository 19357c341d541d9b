import { EvidenceError } from '../evidence-error';
import { fieldNames } from '../layout';
import { PdfError, dict } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import { Revision } from '../pdf/revision';
import type { Anchor } from '../pki/anchors';
import { closeRevision, type CompletionInput } from '../sign/complete-document';
import { FormEditor } from '../sign/form-editor';
import { sealRevision } from '../sign/seal-revision';
import { verifyPdf } from '../verify/verify-pdf';

const UNVERIFIABLE =
  'Por cómo está hecho este PDF, sus firmas no se podrían verificar. Imprímelo como un PDF nuevo y ' +
  'sube esa copia';

function extend(pdf: Uint8Array, write: (revision: Revision, form: FormEditor) => Buffer): Buffer {
  const revision = new Revision(PdfFile.open(pdf));
  return Buffer.concat([pdf, write(revision, new FormEditor(revision))]);
}

/** Draws no mark: that is the slow part, and it touches no object of the upload's. */
function signAndClose(input: CompletionInput): Buffer {
  const { pdf, documentId, authority, now } = input;
  const signed = extend(pdf, (revision, form) => {
    const field = form.addSignature(fieldNames(documentId).rehearsal);
    form.finish();
    const statement = dict({ Rubrica: dict({ Kind: 'seal' }) });
    return sealRevision({ revision, field, statement, authority, now });
  });
  return extend(signed, (revision, form) => closeRevision(revision, form, input));
}

/**
 * Signs, closes and verifies a throwaway copy of the prepared file. Whatever would make the real one
 * `modified` for good is then refused before anyone is asked to sign it.
 */
export async function rehearse(input: CompletionInput, anchors: Anchor[]): Promise<void> {
  let cause: unknown;
  try {
    const pdf = signAndClose(input);
    const { integrity, changes } = await verifyPdf({ pdf, anchors, now: input.now });
    if (integrity === 'intact') return;
    cause = { integrity, changes };
  } catch (error) {
    if (!(error instanceof PdfError)) throw error;
    cause = error;
  }
  throw new EvidenceError('file_too_complex', UNVERIFIABLE, { cause });
}
