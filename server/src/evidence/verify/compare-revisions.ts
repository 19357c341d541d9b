import type { ChangeKind } from '@rubrica/shared/contracts';

import { readLocks } from '../pdf/locks';
import { Ref, isSameRef, type Value } from '../pdf/objects';
import { numbersOf } from '../pdf/pages';
import { checkNewFields } from './check-new-fields';
import { compareFields } from './compare-fields';
import { compareForm } from './compare-form';
import { comparePages } from './compare-pages';
import { Comparer } from './comparer';
import type { Comparison, Step } from './step';

export interface StepResult {
  changes: { kind: ChangeKind; page: number | null }[];
  /** Where the step visibly filled or added a field. */
  pages: number[];
}

/** What may change freely in the catalog, and the two entries that have rules of their own. */
const CATALOG_EXCEPTIONS = ['DSS', 'Metadata', 'Extensions', 'Version', 'AcroForm', 'Pages'];

function governedObjects({ before, after }: Step): Set<number> {
  const form = before.file.catalog.get('AcroForm');
  const refs: (Value | undefined)[] = [
    before.file.trailer.get('Root'),
    isSameRef(form, after.file.catalog.get('AcroForm')) ? form : null,
  ];
  const numbers = refs.flatMap((ref) => (ref instanceof Ref ? [ref.number] : []));
  return new Set([...numbers, ...numbersOf(before.tree), ...before.nodes.keys()]);
}

function compareCatalog(comparison: Comparison): void {
  const { before, after, comparer } = comparison;
  const [earlier, later] = [before.file.trailer, after.file.trailer];
  const isSame =
    isSameRef(earlier.get('Root'), later.get('Root')) &&
    comparer.isSame(earlier.get('Encrypt'), later.get('Encrypt')) &&
    comparer.changedKeys(before.file.catalog, after.file.catalog, CATALOG_EXCEPTIONS).length === 0;
  if (!isSame) comparison.report('document');
}

/** Everything that the earlier revision reaches must be equal by value, but for what is allowed. */
export function compareRevisions(step: Step): StepResult {
  const { before, after } = step;
  const changes = new Map<string, StepResult['changes'][number]>();
  const pages = new Set<number>();
  const comparison: Comparison = {
    ...step,
    comparer: new Comparer(before.file, after.file, governedObjects(step), numbersOf(before.tree)),
    locks: readLocks(before.file, [...before.nodes.values()]),
    report: (kind, page) => changes.set(`${kind} ${page}`, { kind, page: page ?? null }),
    shown: (field) => after.visiblePagesOf(field).forEach((page) => pages.add(page)),
  };

  comparePages(comparison);
  compareFields(comparison);
  checkNewFields(comparison);
  compareForm(comparison);
  compareCatalog(comparison);
  return { changes: [...changes.values()], pages: [...pages] };
}
