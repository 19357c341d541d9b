import { EvidenceError } from '../evidence-error';
import { fieldNames } from '../layout';
import { Stream, dict, withEntries, type Value } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import { Revision } from '../pdf/revision';
import { compressedStream } from '../pdf/serialize';
import type { Authority } from '../pki/authority';
import { openIdentity } from '../pki/identity';
import { issueRevocationList } from '../pki/revocation-list';
import { issueTimestamp } from '../timestamp/issue-timestamp';
import { FormEditor } from './form-editor';
import { fillSignature, reserveSignature } from './reserve-signature';
import { capacityFor } from './seal-revision';

export interface CompletionInput {
  pdf: Uint8Array;
  documentId: string;
  authority: Authority;
  now: Date;
}

/** Keeps what an earlier store held, in new arrays: validators reject an array that has grown. */
function addValidationData(revision: Revision, authority: Authority, now: Date): void {
  const { file } = revision;
  const earlier = file.dict(file.catalog.get('DSS'));
  const extend = (key: string, items: Buffer[]): Value[] => [
    ...file.array(earlier?.get(key)).filter((item) => file.resolve(item) instanceof Stream),
    ...items.map((item) => revision.add(compressedStream(dict({}), item))),
  ];
  const certificates = [authority.root, authority.seal, authority.timestamp].map(
    (identity) => openIdentity(identity).certificate.der,
  );
  const store = withEntries(earlier, {
    Certs: extend('Certs', certificates),
    CRLs: extend('CRLs', [issueRevocationList(authority.root, now)]),
  });
  revision.update(revision.root, { DSS: revision.add(store) });
}

/** Gives the bytes that close a file, whoever has signed it. */
export function closeRevision(
  revision: Revision,
  form: FormEditor,
  { documentId, authority, now }: CompletionInput,
): Buffer {
  addValidationData(revision, authority, now);
  const field = form.addSignature(fieldNames(documentId).closing);
  form.finish();

  const identity = authority.timestamp;
  const entries = dict({
    Type: 'DocTimeStamp',
    Filter: 'Adobe.PPKLite',
    SubFilter: 'ETSI.RFC3161',
  });
  const reserved = reserveSignature(revision, field, entries, capacityFor([identity]));
  const token = issueTimestamp({ sha256: reserved.sha256, policy: 'closing', identity, now });
  return fillSignature(reserved, token);
}

function complete(input: CompletionInput): { appended: Uint8Array } {
  const { pdf, documentId } = input;
  const names = fieldNames(documentId);
  const revision = new Revision(PdfFile.open(pdf));
  const form = new FormEditor(revision);
  if (form.find(names.closing)) throw new EvidenceError('document_closed');
  const hasPlaces = (state: 'filled' | 'empty'): boolean =>
    form.names(state).some((name) => names.isSignature(name));
  if (hasPlaces('empty') || !hasPlaces('filled')) {
    throw new Error('A document is completed only when every place is signed');
  }

  return { appended: closeRevision(revision, form, input) };
}

/** The last revision: validation data, and the document timestamp that closes the file. */
export function completeDocument(input: CompletionInput): Promise<{ appended: Uint8Array }> {
  return Promise.resolve(input).then(complete);
}
