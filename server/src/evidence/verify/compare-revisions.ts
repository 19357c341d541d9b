import type { ChangeKind } from '@rubrica/shared/contracts';
import { formOf, needsAppearances } from '../pdf/fields';
import { readLocks } from '../pdf/locks';
import { Ref, isSameRef, type Value } from '../pdf/objects';
import { checkNewFields } from './check-new-fields';
import { compareFields } from './compare-fields';
import { comparePages } from './compare-pages';
import { Comparer } from './comparer';
import { gainedOnlyNewNodes, type Comparison, type Step } from './step';

export interface StepResult {
  changes: { kind: ChangeKind; page: number | null }[];
  /** Where the step visibly filled or added a field. */
  pages: number[];
}

/** What may change freely in the catalog, and the two entries that have rules of their own. */
const CATALOG_EXCEPTIONS = ['DSS', 'Metadata', 'Extensions', 'Version', 'AcroForm', 'Pages'];
const FORM_EXCEPTIONS = ['SigFlags', 'Fields', 'DR', 'NeedAppearances'];

function governedObjects({ before, after }: Step): Set<number> {
  const form = before.file.catalog.get('AcroForm');
  const refs: (Value | undefined)[] = [
    before.file.trailer.get('Root'),
    isSameRef(form, after.file.catalog.get('AcroForm')) ? form : null,
    ...[...before.tree.pages, ...before.tree.branches].map((node) => node.ref),
  ];
  const numbers = refs.flatMap((ref) => (ref instanceof Ref ? [ref.number] : []));
  return new Set([...numbers, ...before.nodes.keys()]);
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

function compareForm(comparison: Comparison): void {
  const { before, after, comparer } = comparison;
  const [earlier, later] = [formOf(before.file), formOf(after.file)];
  const changed = comparer
    .changedKeys(earlier, later, FORM_EXCEPTIONS)
    .filter((key) => key !== 'DA' || earlier.has(key));

  // Readers differ on what a value other than a boolean means here.
  const asks = after.file.resolve(later.get('NeedAppearances')) ?? false;
  const isDrawnAlike =
    comparer.isSame(earlier.get('NeedAppearances'), later.get('NeedAppearances')) ||
    (asks === false && (!needsAppearances(before.file) || comparison.ending === 'seal'));
  if (changed.length > 0 || !isDrawnAlike) comparison.report('form');
  if (!gainedOnlyNewNodes(comparison, earlier.get('Fields'), later.get('Fields'))) {
    comparison.report('field');
  }

  const fontsBefore = before.file.dict(before.file.dict(earlier.get('DR'))?.get('Font'));
  const fontsAfter = after.file.dict(after.file.dict(later.get('DR'))?.get('Font'));
  for (const [name, font] of fontsBefore ?? []) {
    if (!comparer.isSame(font, fontsAfter?.get(name))) comparison.report('font');
  }
}

/** Everything that the earlier revision reaches must be equal by value, but for what is allowed. */
export function compareRevisions(step: Step): StepResult {
  const { before, after } = step;
  const changes = new Map<string, StepResult['changes'][number]>();
  const pages = new Set<number>();
  const comparison: Comparison = {
    ...step,
    comparer: new Comparer(before.file, after.file, governedObjects(step)),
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
