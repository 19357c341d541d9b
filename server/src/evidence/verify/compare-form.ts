import * as form from '../pdf/fields';
import type { Dict } from '../pdf/objects';
import type { PdfFile } from '../pdf/pdf-file';
import type { Snapshot } from './snapshot';
import { gainedOnlyNewNodes, type Comparison } from './step';

const EXCEPTIONS = ['SigFlags', 'Fields', 'DR', 'NeedAppearances'];

/** The `/DA` of each value that readers draw for themselves, where the form's defaults show. */
function stylesInUse({ file, nodes }: Snapshot): (string | undefined)[] {
  const drawsAll = form.needsAppearances(file);
  return [...nodes.values()]
    .filter((node) => node.kids.length === 0 && (drawsAll || !node.dict.has('AP')))
    .filter((widget) => form.typeOf(file, widget) !== 'Sig' && !form.isEmpty(file, widget))
    .map((widget) => file.text(form.inherited(file, widget, 'DA') ?? form.formOf(file).get('DA')));
}

function fontsOf(file: PdfFile): Dict | undefined {
  return file.dict(file.dict(form.formOf(file).get('DR'))?.get('Font'));
}

function replacesFont(
  { before, after, comparer }: Comparison,
  styles: (string | undefined)[],
): boolean {
  const [earlier, later] = [fontsOf(before.file), fontsOf(after.file)];
  // A new font under a name that a value already asks for replaces the reader's stand-in.
  const isAskedFor = (name: string): boolean => styles.some((style) => style?.includes(`/${name}`));
  return (
    [...(earlier ?? [])].some(([name, font]) => !comparer.isSame(font, later?.get(name))) ||
    [...(later?.keys() ?? [])].some((name) => !earlier?.has(name) && isAskedFor(name))
  );
}

/** Checks the form's own dictionary. Its fields have their own rules. */
export function compareForm(comparison: Comparison): void {
  const { before, after, comparer } = comparison;
  const [earlier, later] = [form.formOf(before.file), form.formOf(after.file)];
  const styles = stylesInUse(before);
  const mayGainStyle = !earlier.has('DA') && !styles.includes(undefined);
  const changed = comparer.changedKeys(earlier, later, [
    ...EXCEPTIONS,
    ...(mayGainStyle ? ['DA'] : []),
  ]);

  const mayStopAsking = !form.needsAppearances(before.file) || comparison.ending === 'seal';
  const isDrawnAlike =
    comparer.isSame(earlier.get('NeedAppearances'), later.get('NeedAppearances')) ||
    (mayStopAsking && (later.get('NeedAppearances') ?? false) === false);

  if (changed.length > 0 || !isDrawnAlike) comparison.report('form');
  if (replacesFont(comparison, styles)) comparison.report('font');
  if (!gainedOnlyNewNodes(comparison, earlier.get('Fields'), later.get('Fields'))) {
    comparison.report('field');
  }
}
