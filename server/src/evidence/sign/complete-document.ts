import { join } from '../bytes';
import { EvidenceError } from '../evidence-error';
import { fieldNames } from '../layout';
import { Stream, Text, dict, withEntries, type Value } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import { Revision } from '../pdf/revision';
import { compressedStream } from '../pdf/serialize';
import type { Authority } from '../pki/authority';
import { openIdentity } from '../pki/identity';
import { issueRevocationList } from '../pki/revocation-list';
import { issueTimestamp } from '../timestamp/issue-timestamp';
import { FormEditor } from './form-editor';
import { fillSignature, reserveSignature, type ReservedSignature } from './reserve-signature';
import { capacityFor, sealRevision } from './seal-revision';

export interface CompletionInput {
  pdf: Uint8Array;
  documentId: string;
  authority: Authority;
  now: Date;
}

/** Real tokens, with their whole chain, take up to about 8 kB. */
const OUTSIDE_TOKEN_BYTES = 20_000;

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

function reserveTimestamp(
  revision: Revision,
  form: FormEditor,
  { documentId, authority, now }: CompletionInput,
  capacity: number,
): ReservedSignature {
  addValidationData(revision, authority, now);
  const field = form.addSignature(fieldNames(documentId).closing);
  form.finish();
  const entries = dict({
    Type: 'DocTimeStamp',
    Filter: 'Adobe.PPKLite',
    SubFilter: 'ETSI.RFC3161',
  });
  return reserveSignature(revision, field, entries, capacity);
}

/** Gives the bytes that close a file, whoever has signed it. */
export function closeRevision(
  revision: Revision,
  form: FormEditor,
  input: CompletionInput,
): Buffer {
  const identity = input.authority.timestamp;
  const capacity = capacityFor([openIdentity(identity).certificate]);
  const { sha256, ...reserved } = reserveTimestamp(revision, form, input, capacity);
  const token = issueTimestamp({ sha256, policy: 'closing', identity, now: input.now });
  return fillSignature(reserved, token);
}

function openSigned({ pdf, documentId }: CompletionInput): [Revision, FormEditor] {
  const names = fieldNames(documentId);
  const revision = new Revision(PdfFile.open(pdf));
  const form = new FormEditor(revision);
  if (form.find(names.closing)) throw new EvidenceError('document_closed');
  const hasPlaces = (state: 'filled' | 'empty'): boolean =>
    form.names(state).some((name) => names.isSignature(name));
  if (hasPlaces('empty') || !hasPlaces('filled')) {
    throw new Error('A document is completed only when every place is signed');
  }
  return [revision, form];
}

/** The last revision: validation data, and the document timestamp that closes the file. */
export function completeDocument(input: CompletionInput): Promise<{ appended: Uint8Array }> {
  return Promise.resolve().then(() => ({ appended: closeRevision(...openSigned(input), input) }));
}

/**
 * The same for an outside authority, whose token `fillSignature` then takes. Anyone can get that
 * authority to stamp a file that was cut short, so a seal of ours first says that it is whole.
 */
export function reserveCompletion(input: CompletionInput): ReservedSignature {
  const { pdf, documentId, authority, now } = input;
  const [revision, form] = openSigned(input);
  const field = form.addSignature(fieldNames(documentId).closingSeal);
  form.finish();
  const statement = dict({
    Reason: Text.of('Cierre del documento'),
    Rubrica: dict({ Kind: 'seal', DocumentId: Text.of(documentId) }),
  });
  // By the built-in seal, so that the root alone always settles whether the file is complete.
  const builtIn = { ...authority, ownSeal: undefined };
  const sealed = sealRevision({ revision, field, statement, authority: builtIn, now });

  const next = new Revision(PdfFile.open(Buffer.concat([pdf, sealed])));
  const reserved = reserveTimestamp(next, new FormEditor(next), input, OUTSIDE_TOKEN_BYTES);
  return {
    ...reserved,
    appended: join([sealed, reserved.appended]),
    contentsAt: sealed.length + reserved.contentsAt,
  };
}
