import type { Box } from '@rubrica/shared/contracts';
import { embedFont } from '../draw/font';
import { DOCUMENT_ID_KEY, fieldNames, type FieldNames, type SignerLayout } from '../layout';
import { Text, dict } from '../pdf/objects';
import { readPageTree } from '../pdf/pages';
import { PdfFile } from '../pdf/pdf-file';
import { Revision } from '../pdf/revision';
import { rewrite } from '../pdf/rewrite';
import { ownAnchorsOf } from '../pki/anchors';
import type { Authority } from '../pki/authority';
import { checkRoom } from '../sign/check-room';
import { FormEditor } from '../sign/form-editor';
import { sealRevision } from '../sign/seal-revision';
import { withUpload, type Upload } from './open-upload';
import { rehearse } from './rehearse';
import { renewForm, settleUpload } from './settle-upload';

export interface PreparationInput {
  pdf: Uint8Array;
  /** 32 hex digits. */
  documentId: string;
  signers: SignerLayout[];
  /** The company's own values, which nobody can change afterwards. */
  values: { box: Box; text: string }[];
  authority: Authority;
  now: Date;
}

/** The prepared revision is `(rewritten ?? pdf)` followed by `appended`. */
export interface PreparedDocument {
  rewritten: Uint8Array | null;
  appended: Uint8Array;
}

function addPlaces(form: FormEditor, names: FieldNames, signer: SignerLayout): void {
  const { index } = signer;
  const [place, ...repeats] = signer.places;
  form.addSignature(names.signature(index), place);
  repeats.forEach((box, position) => form.addText(names.mark(index, position), box));
  signer.allPages.forEach((box, position) => form.addText(names.pageMark(index, position), box));
  signer.fields.forEach((box, position) => form.addText(names.text(index, position), box));
}

function prepare(upload: Upload, input: PreparationInput): PreparedDocument {
  const { documentId, values, authority, now } = input;
  const names = fieldNames(documentId);
  const isSigned = upload.signatures > 0;
  const rewritten = upload.needsRewrite ? rewrite(upload.file) : null;
  const file = rewritten ? PdfFile.open(rewritten) : upload.file;
  const revision = new Revision(file);
  if (!rewritten) revision.reserveBelow(upload.unusedNumber);

  if (!isSigned) renewForm(revision);
  const form = new FormEditor(revision);
  settleUpload(revision, form.formRef(), readPageTree(file).pages, isSigned);
  revision.updateInfo({ [DOCUMENT_ID_KEY]: Text.of(documentId) });
  if (values.length > 0) {
    const texts = values.map(({ text }) => text);
    const font = embedFont(revision, texts);
    values.forEach(({ box, text }, position) => {
      form.writeText(form.addText(names.value(position), box), box, text, font);
    });
  }
  for (const signer of input.signers) addPlaces(form, names, signer);
  if (isSigned) checkRoom(file.source, form.newPlaces);

  // New fields over someone's signature count as tampering, unless a trusted seal adds them.
  const field = isSigned ? form.addSignature(names.seal) : null;
  form.finish();
  if (!field) return { rewritten, appended: revision.write().appended };
  const statement = dict({
    Reason: Text.of('preparación del documento para firma'),
    Rubrica: dict({ Kind: 'seal', DocumentId: Text.of(documentId) }),
  });
  return { rewritten, appended: sealRevision({ revision, field, statement, authority, now }) };
}

/** Adds the document's id, the company's values and an empty field for every signer's place. */
export async function prepareDocument(input: PreparationInput): Promise<PreparedDocument> {
  const { pdf, documentId, authority, now } = input;
  const anchors = ownAnchorsOf(authority);
  const prepared = await withUpload({ pdf, anchors }, (upload) => prepare(upload, input));
  const parts = [prepared.rewritten ?? pdf, prepared.appended];
  await rehearse({ pdf: Buffer.concat(parts), documentId, authority, now }, anchors);
  return prepared;
}
