import { isAllZeros } from '../bytes';
import { inherited, signedFields, type FormNode } from '../pdf/fields';
import type { Dict, Value } from '../pdf/objects';
import type { PdfFile } from '../pdf/pdf-file';
import { openByScanning } from '../pdf/rebuild-index';
import type { Source } from '../pdf/source';
import { contentsOf, toByteRange, writtenRanges, type ByteRange } from './byte-range';
import { Snapshot, unlessDamaged } from './snapshot';

export interface FoundSignature {
  range: ByteRange;
  /** The revision that it covers, and its field and dictionary there, as far as they can be read. */
  snapshot: Snapshot | null;
  field: FormNode | null;
  dict: Dict | null;
}

export interface Findings {
  /** Oldest first. */
  signatures: FoundSignature[];
  /** Signatures that are there, but do not say what they cover. */
  unreadable: number;
  /** The whole file, unless its index is unsound. */
  latest: Snapshot | null;
  /** The whole file, if any reading of it succeeds. */
  readable: Snapshot | null;
}

export const MAX_SIGNATURES = 256;

const keyOf = (range: ByteRange): string => `${range.gapStart} ${range.gapEnd} ${range.end}`;

function rangeOf(source: Source, file: PdfFile, signature: Value | undefined): ByteRange | null {
  return toByteRange(source.bytes, file.numbers(file.dict(signature)?.get('ByteRange')));
}

function fieldRanges(source: Source, snapshot: Snapshot): [FormNode, ByteRange | null][] {
  const { file, nodes } = snapshot;
  const read = (): [FormNode, ByteRange | null][] =>
    signedFields(file, [...nodes.values()]).map((field) => [
      field,
      rangeOf(source, file, inherited(file, field, 'V')),
    ]);
  return unlessDamaged(read) ?? [];
}

/** Adobe signs the rights that it grants to Reader. That is nobody's signature. */
function isUsageRights(source: Source, snapshot: Snapshot | null, range: ByteRange): boolean {
  if (!snapshot) return false;
  const { file } = snapshot;
  return ['UR', 'UR3'].some((key) => {
    const rights = unlessDamaged(() =>
      rangeOf(source, file, file.dict(file.catalog.get('Perms'))?.get(key)),
    );
    return rights !== null && keyOf(rights) === keyOf(range);
  });
}

/**
 * Looks in the raw bytes as well as in the form, because damage or a later revision can take a
 * signature out of the form, and the file must not pass for one that never had it.
 */
export function findSignatures(source: Source): Findings {
  const { bytes } = source;
  const latest = Snapshot.at(source, bytes.length);
  const readable = latest ?? unlessDamaged(() => new Snapshot(openByScanning(source)));
  const ranges = new Map<string, ByteRange>();
  const unreadable = new Set<string>();

  // A range that fits nothing may belong to an attached file, unless nothing accounts for its bytes.
  const accountedFor = Math.max(0, ...(latest?.file.index.sections.map(({ end }) => end) ?? []));
  const loose: string[] = [];
  for (const { offset, numbers } of writtenRanges(bytes)) {
    const range = toByteRange(bytes, numbers);
    if (range) ranges.set(keyOf(range), range);
    else if (latest ? offset > accountedFor : !readable) loose.push(`byte ${offset}`);
  }
  for (const [, range] of readable ? fieldRanges(source, readable) : []) {
    if (range) ranges.set(keyOf(range), range);
  }

  const signatures: FoundSignature[] = [];
  const noteUnreadable = (fields: [FormNode, ByteRange | null][]): void => {
    for (const [field, range] of fields) if (!range) unreadable.add(`field ${field.ref.number}`);
  };
  for (const range of [...ranges.values()].sort((a, b) => a.end - b.end)) {
    if (signatures.length === MAX_SIGNATURES) {
      unreadable.add('too many');
      break;
    }
    const contents = contentsOf(bytes, range);
    if (contents && isAllZeros(contents)) continue;

    const snapshot = range.end === bytes.length ? latest : Snapshot.at(source, range.end);
    const fields = snapshot ? fieldRanges(source, snapshot) : [];
    noteUnreadable(fields);
    const [field = null] = fields.find(([, own]) => own && keyOf(own) === keyOf(range)) ?? [];
    if (!field && isUsageRights(source, snapshot ?? readable, range)) continue;
    const dict = snapshot && field && snapshot.file.dict(inherited(snapshot.file, field, 'V'));
    signatures.push({ range, snapshot, field, dict: dict ?? null });
  }
  if (readable) noteUnreadable(fieldRanges(source, readable));

  return { signatures, unreadable: Math.max(unreadable.size, loose.length), latest, readable };
}
