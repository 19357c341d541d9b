import * as form from '../pdf/fields';
import type { FormNode } from '../pdf/fields';
import { isSameRef } from '../pdf/objects';
import { hasNoArea } from './check-new-fields';
import { gainedOnlyNewNodes, isSigned, type Comparison } from './step';

const { readOnly, pushButton } = form.FIELD_FLAGS;

const APPEARANCE_KEYS = ['AP', 'AS'];
const FILLING_KEYS = ['V', 'I', 'DA', 'MK', ...APPEARANCE_KEYS];
/** The annotation flags Print, ReadOnly, Locked and LockedContents. None shows or hides on screen. */
const HARMLESS_FLAGS = 4 | 64 | 128 | 512;

/** Whether the step gave a value to a field that was waiting for one. */
function isFilled(comparison: Comparison, earlier: FormNode, later: FormNode): boolean {
  const { before, after, locks } = comparison;
  const isOpen =
    form.isField(earlier) &&
    form.isEmpty(before.file, earlier) &&
    !locks.isLocked(earlier.name) &&
    [earlier, ...earlier.kids].every((node) => !(form.flagsOf(before.file, node) & readOnly));
  if (!isOpen || form.isEmpty(after.file, later)) return false;

  const type = form.typeOf(before.file, earlier);
  if (type === 'Sig') {
    const isUnseen = form.widgetsOf(later).every((widget) => hasNoArea(after.file, widget));
    return later === comparison.field && (isSigned(comparison) || isUnseen);
  }
  const isButton = type === 'Btn' && (form.flagsOf(before.file, earlier) & pushButton) !== 0;
  return isSigned(comparison) && ['Tx', 'Ch', 'Btn'].includes(type ?? '') && !isButton;
}

function isAllowed(
  comparison: Comparison,
  key: string,
  [earlier, later]: [FormNode, FormNode],
  wasFilled: boolean,
): boolean {
  const { before, after } = comparison;
  const isSignature = form.typeOf(before.file, earlier) === 'Sig';
  if (key === 'Ff') {
    const locked = form.flagsOf(before.file, earlier) | readOnly;
    return (
      (isSigned(comparison) || wasFilled) && after.file.resolve(later.dict.get(key)) === locked
    );
  }
  if (key === 'Kids') {
    const isGroup = earlier.kids.length > 0 && !form.isField(earlier);
    return isGroup && gainedOnlyNewNodes(comparison, earlier.dict.get(key), later.dict.get(key));
  }
  if (!wasFilled) {
    // A reader was drawing these values, and our seal fixes them as they were.
    const isRedrawn = comparison.ending === 'seal' && form.needsAppearances(before.file);
    return isRedrawn && !isSignature && APPEARANCE_KEYS.includes(key);
  }

  if (key === 'F') {
    const flags = before.file.number(earlier.dict.get(key)) ?? 0;
    return ((flags ^ (after.file.number(later.dict.get(key)) ?? 0)) & ~HARMLESS_FLAGS) === 0;
  }
  if (key === 'P') {
    const page = after.tree.pages[(after.pagesOf(later)[0] ?? 0) - 1];
    return isSameRef(later.dict.get(key), page?.ref);
  }
  return FILLING_KEYS.includes(key) || (key === 'Lock' && isSignature && !earlier.dict.has(key));
}

/** Checks every field and widget that the earlier revision had. */
export function compareFields(comparison: Comparison): void {
  const { before, after, comparer } = comparison;
  const filled = new Set<FormNode>();

  for (const [number, earlier] of before.nodes) {
    const later = after.nodes.get(number);
    const [page] = form.widgetsOf(earlier).flatMap((widget) => before.pagesOf(widget));
    if (!later || later.parent?.ref.number !== earlier.parent?.ref.number) {
      comparison.report('field', page);
      continue;
    }
    if (isFilled(comparison, earlier, later)) {
      filled.add(earlier);
      comparison.shown(later);
      if (comparison.locks.certification === 1 && isSigned(comparison)) {
        comparison.report('forbidden', page);
      }
    }

    const wasFilled = filled.has(form.fieldOf(earlier));
    const changed = comparer
      .changedKeys(earlier.dict, later.dict)
      .filter((key) => !isAllowed(comparison, key, [earlier, later], wasFilled));
    if (changed.length > 0)
      comparison.report(changed.includes('V') ? 'field_value' : 'field', page);
  }
}
