import { isAllZeros } from '../bytes';
import { Name, PdfError, Ref, Text, isDict, type Dict, type Value } from './objects';
import type { PdfFile } from './pdf-file';

export const FIELD_FLAGS = {
  readOnly: 1,
  multiline: 1 << 12,
  password: 1 << 13,
  pushButton: 1 << 16,
} as const;

/** A node of the form: a group of fields, a field, a widget, or a field that is its own widget. */
export interface FormNode {
  ref: Ref;
  dict: Dict;
  parent: FormNode | null;
  kids: FormNode[];
  /** The full name. A widget has its field's. */
  name: string;
}

const MAX_DEPTH = 50;

export function formOf(file: PdfFile): Dict {
  return file.dict(file.catalog.get('AcroForm')) ?? new Map<string, Value>();
}

/** Whether the form asks the reader to draw its values. */
export function needsAppearances(file: PdfFile): boolean {
  return file.resolve(formOf(file).get('NeedAppearances')) === true;
}

/** Every node, parents first. One that is listed twice counts where it first appears. */
export function readFormNodes(file: PdfFile): FormNode[] {
  const nodes = new Map<number, FormNode>();

  const visit = (ref: Value, parent: FormNode | null, depth: number): void => {
    const dict = file.dict(ref);
    if (!(ref instanceof Ref) || !dict || nodes.has(ref.number)) return;
    if (depth > MAX_DEPTH) throw new PdfError('Fields are nested too deeply');
    const name = [parent?.name, file.text(dict.get('T'))].filter(Boolean).join('.');
    const node: FormNode = { ref, dict, parent, kids: [], name };
    nodes.set(ref.number, node);
    parent?.kids.push(node);
    for (const kid of file.array(dict.get('Kids'))) visit(kid, node, depth + 1);
  };

  for (const field of file.array(formOf(file).get('Fields'))) visit(field, null, 0);
  return [...nodes.values()];
}

function isNamed(node: FormNode): boolean {
  return node.dict.has('T') || node.parent === null;
}

/** Whether the node is a field that holds a value, and not a group or a mere widget. */
export function isField(node: FormNode): boolean {
  return isNamed(node) && !node.kids.some(isNamed);
}

/** The field that a widget belongs to. */
export function fieldOf(node: FormNode): FormNode {
  return isNamed(node) || !node.parent ? node : fieldOf(node.parent);
}

export function widgetsOf(field: FormNode): FormNode[] {
  return field.kids.length > 0 ? field.kids : [field];
}

/** An entry of the node, or else of its nearest ancestor that has it. */
export function inherited(file: PdfFile, node: FormNode, key: string): Value {
  const own = file.resolve(node.dict.get(key));
  return own ?? (node.parent ? inherited(file, node.parent, key) : null);
}

export function typeOf(file: PdfFile, node: FormNode): string | undefined {
  return file.name(inherited(file, node, 'FT'));
}

export function flagsOf(file: PdfFile, node: FormNode): number {
  return file.number(inherited(file, node, 'Ff')) ?? 0;
}

/** Room that was reserved for a signature and never used. */
function isPlaceholder(file: PdfFile, signature: Dict): boolean {
  const contents = file.resolve(signature.get('Contents'));
  return contents instanceof Text && isAllZeros(contents.bytes);
}

export function isEmpty(file: PdfFile, field: FormNode): boolean {
  const value = inherited(file, field, 'V');
  if (typeOf(file, field) === 'Sig') {
    const written = field.dict.get('V');
    if (written instanceof Ref && file.isUnreadable(written)) return false;
    return value === null || (isDict(value) && isPlaceholder(file, value));
  }
  if (value instanceof Text) return value.toString() === '';
  if (value instanceof Name) return value.value === 'Off' || value.value === '';
  return value === null || (Array.isArray(value) && value.length === 0);
}

export function signedFields(file: PdfFile, nodes = readFormNodes(file)): FormNode[] {
  return nodes.filter(
    (node) => isField(node) && typeOf(file, node) === 'Sig' && !isEmpty(file, node),
  );
}
