import type { ChangeKind } from '@rubrica/shared/contracts';
import type { FormNode } from '../pdf/fields';
import type { Locks } from '../pdf/locks';
import { Ref, type Value } from '../pdf/objects';
import type { PdfFile } from '../pdf/pdf-file';
import type { Comparer } from './comparer';
import type { Snapshot } from './snapshot';

/** From one signature to the next, or to the end of the file. */
export interface Step {
  before: Snapshot;
  after: Snapshot;
  /** What ends the step. A timestamp is nobody's signature: anyone can have one made. */
  ending: 'nothing' | 'timestamp' | 'signature' | 'seal';
  /** The field, in `after`, that holds what ends it. */
  field: FormNode | null;
  /** This or an earlier revision has our document id. */
  isOurs: boolean;
}

/** A step, and what its checks share. */
export interface Comparison extends Step {
  comparer: Comparer;
  locks: Locks;
  report(kind: ChangeKind, page?: number): void;
  /** Notes the pages on which the step visibly filled or added a field. */
  shown(field: FormNode): void;
}

export function isSigned({ ending }: Step): boolean {
  return ending === 'signature' || ending === 'seal';
}

/** Whether a list kept its items, in order, and gained only new nodes of the form. */
export function gainedOnlyNewNodes(
  { before, after, comparer }: Comparison,
  earlier: Value | undefined,
  later: Value | undefined,
): boolean {
  const isNew = (item: Value): boolean =>
    item instanceof Ref &&
    !before.nodes.has(item.number) &&
    after.nodes.get(item.number)?.ref.generation === item.generation;
  const had = before.file.array(earlier);
  const hadNumbers = new Set(had.map((item) => (item instanceof Ref ? item.number : null)));
  const kept = after.file
    .array(later)
    .filter((item) => !isNew(item) || hadNumbers.has((item as Ref).number));
  // Anything but a list, or no entry at all, is compared as it stands.
  const isList = (file: PdfFile, value: Value | undefined): boolean =>
    value === undefined || Array.isArray(file.resolve(value));
  const wasList = isList(before.file, earlier) || before.file.resolve(earlier) === null;
  if (!wasList || !isList(after.file, later)) return comparer.isSame(earlier, later);
  return comparer.isSame(had, kept);
}
