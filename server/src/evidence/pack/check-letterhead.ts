import { LIMITS } from '@rubrica/shared/contracts';
import { EvidenceError } from '../evidence-error';
import { TooComplexError } from '../pdf/filters';
import { PdfError, dict } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import { openByScanning } from '../pdf/rebuild-index';
import { Source } from '../pdf/source';
import { unlock } from '../pdf/unlock';
import { anchorsFromPem } from '../pki/anchors';
import { createAuthority, type Authority } from '../pki/authority';
import { checkObjects } from '../prepare/check-objects';
import { verifyPdf } from '../verify/verify-pdf';
import { composeSheet } from './sheet/compose-sheet';
import { addLetterhead } from './sheet/letterhead';
import { finishPdf, startPdf } from './sheet/new-pdf';
import { sealSheet } from './sheet/seal-sheet';

const UNUSABLE =
  'Por cómo está hecho este PDF, no sirve de fondo para una hoja sellada. Imprímelo como un PDF ' +
  'nuevo y sube esa copia';

/** A rehearsal needs a seal and a clock, and any will do. */
const REHEARSAL_TIME = new Date('2026-01-01T00:00:00Z');
let rehearsalAuthority: Promise<Authority> | undefined;

/** Unlike a document to be signed, a letterhead may be certified, or have a broken signature. */
async function open(pdf: Uint8Array): Promise<PdfFile> {
  const readings = [new Source(pdf), new Source(pdf, true)].flatMap((source) => [
    (): PdfFile => new PdfFile(source),
    (): PdfFile => openByScanning(source),
  ]);
  let failure: unknown;
  for (const read of readings) {
    try {
      const file = read();
      const isEncrypted = (file.trailer.get('Encrypt') ?? null) !== null;
      if (isEncrypted && !(await unlock(file.source))) throw new EvidenceError('pdf_password');
      checkObjects(file);
      return file;
    } catch (error) {
      if (!(error instanceof PdfError) || error instanceof TooComplexError) throw error;
      failure = error;
    }
  }
  throw failure;
}

function normalize(file: PdfFile): Buffer {
  const revision = startPdf();
  const { form, size } = addLetterhead(revision, file);
  return finishPdf(revision, size, dict({ XObject: dict({ Letterhead: form }) }), [
    '/Letterhead Do',
  ]);
}

/** Seals and verifies a throwaway sheet, so that no document's evidence can fail on its letterhead. */
async function rehearse(letterhead: Uint8Array): Promise<void> {
  const now = REHEARSAL_TIME;
  const authority = await (rehearsalAuthority ??= createAuthority({ operator: 'Ensayo', now }));
  const folio = '0'.repeat(32);
  const company = { name: 'Ensayo', primaryColor: '#000000' };
  const paper = { company, letterhead, logo: null, now, title: 'Ensayo', folio };
  const drawn = await composeSheet(paper, () => {});
  const pdf = sealSheet(drawn, folio, authority, now);
  const anchors = anchorsFromPem(authority.root.certificate);
  const { integrity, signatures } = await verifyPdf({ pdf, anchors, now });
  if (integrity !== 'intact' || signatures.length !== 1) {
    throw new EvidenceError('file_too_complex', UNUSABLE, { cause: integrity });
  }
}

/** Gives the first page of a letterhead as a file of its own: upright, and only its drawing. */
export async function checkLetterhead({ pdf }: { pdf: Uint8Array }): Promise<Uint8Array> {
  if (pdf.length === 0) throw new EvidenceError('file_empty');
  if (new Source(pdf).header < 0) throw new EvidenceError('not_pdf');
  try {
    const letterhead = normalize(await open(pdf));
    // It goes into every sheet, and content that was compressed twice over can grow a great deal.
    if (letterhead.length > 2 * LIMITS.letterheadBytes) throw new EvidenceError('file_too_large');
    await rehearse(letterhead);
    return letterhead;
  } catch (cause) {
    if (!(cause instanceof PdfError)) throw cause;
    const code = cause instanceof TooComplexError ? 'file_too_complex' : 'pdf_damaged';
    throw new EvidenceError(code, undefined, { cause });
  }
}
