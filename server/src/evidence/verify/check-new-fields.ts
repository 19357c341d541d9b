import * as form from '../pdf/fields';
import type { FormNode } from '../pdf/fields';
import { isSameRef } from '../pdf/objects';
import { areaOf, readRect } from '../pdf/pages';
import type { PdfFile } from '../pdf/pdf-file';
import { isSigned, type Comparison } from './step';

/** Leaves out actions and optional content, which could change what the rest of the file shows. */
const PLAIN_KEYS = new Set([
  ...['FT', 'T', 'TU', 'TM', 'V', 'Ff', 'DA', 'DR', 'Q', 'Lock', 'SV', 'Parent', 'Kids'],
  ...['Type', 'Subtype', 'Rect', 'P', 'F', 'AP', 'AS', 'MK', 'BS', 'Border', 'H', 'C'],
  ...['M', 'NM', 'Contents', 'StructParent'],
]);

const MAX_PAGE_SHARE = 1 / 4;

/** Both sides must be zero, because a line with a thick border has no area and covers plenty. */
export function hasNoArea(file: PdfFile, widget: FormNode): boolean {
  if (!widget.dict.has('Rect')) return !widget.dict.has('AP');
  const rect = readRect(file, widget.dict.get('Rect'));
  return rect !== null && rect[0] === rect[2] && rect[1] === rect[3];
}

function isPlain({ after }: Comparison, node: FormNode): boolean {
  const { file } = after;
  const pages = after.pagesOf(node);
  // Another kind of annotation, such as a line, draws by its own coordinates and not its rectangle.
  const isWidget = file.name(node.dict.get('Subtype')) === 'Widget' && node.kids.length === 0;
  const parent = node.dict.get('Parent') ?? null;
  return (
    [...node.dict.keys()].every((key) => PLAIN_KEYS.has(key)) &&
    (node.parent ? isSameRef(parent, node.parent.ref) : parent === null) &&
    file.array(node.dict.get('Kids')).length === node.kids.length &&
    (pages.length === 0 || (pages.length === 1 && isWidget))
  );
}

/** Other products add a visible signature this way. */
function isModestWidget({ after }: Comparison, widgets: FormNode[]): boolean {
  const [widget] = widgets;
  if (!widget || widgets.length > 1) return false;
  const rect = readRect(after.file, widget.dict.get('Rect'));
  const page = after.tree.pages[(after.pagesOf(widget)[0] ?? 0) - 1];
  if (!rect || !page) return false;
  return areaOf(rect) > 0 && areaOf(rect) <= areaOf(page.view) * MAX_PAGE_SHARE;
}

function isAllowedField(comparison: Comparison, field: FormNode): boolean {
  const { file } = comparison.after;
  const isSignature = form.typeOf(file, field) === 'Sig';
  const isOwn = field === comparison.field;
  if (isSignature && !isOwn && !form.isEmpty(file, field)) return false;
  if (comparison.ending === 'seal') return true;
  if (!isSignature) return false;

  const widgets = form.widgetsOf(field);
  if (widgets.every((widget) => hasNoArea(file, widget))) return true;
  return isOwn && isSigned(comparison) && !comparison.isOurs && isModestWidget(comparison, widgets);
}

/** Checks every field and widget that the earlier revision did not have. */
export function checkNewFields(comparison: Comparison): void {
  const { before, after } = comparison;
  const added = [...after.nodes.values()].filter((node) => !before.nodes.has(node.ref.number));
  // Readers give fields of one name one value, so a namesake could change an earlier field.
  const names = new Set([...before.nodes.values()].map((node) => node.name));

  for (const node of added) {
    const [page] = form.widgetsOf(node).flatMap((widget) => after.pagesOf(widget));
    const field = form.fieldOf(node);
    const isAllowed =
      isPlain(comparison, node) &&
      !names.has(node.name) &&
      (form.isField(field) ? isAllowedField(comparison, field) : node === field);

    if (!isAllowed) comparison.report('field_added', page);
    else if (comparison.locks.certification === 1 && comparison.ending !== 'timestamp') {
      comparison.report('forbidden', page);
    } else if (form.isField(node) && !form.isEmpty(after.file, node)) comparison.shown(node);
  }
}
