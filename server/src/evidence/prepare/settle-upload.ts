import * as fields from '../pdf/fields';
import { readLocks } from '../pdf/locks';
import { Ref, dict, isDict, isSameRef, withEntries, type Dict } from '../pdf/objects';
import type { Page } from '../pdf/pages';
import type { Revision } from '../pdf/revision';
import { drawFormValues } from './draw-form-values';
import { nameLinkTargets } from './name-link-targets';

const FIELD_KEYS = ['FT', 'T', 'TU', 'TM', 'Ff', 'V', 'DV', 'Opt', 'Parent'];

/** Leaves out `/XFA`, which Acrobat would show in place of the fields. */
const FORM_KEYS = ['Fields', 'NeedAppearances', 'SigFlags', 'CO', 'DR', 'DA', 'Q'];

/**
 * Gives an unsigned upload a form object that nothing else uses. Merging tools leave `/AcroForm`
 * pointing at a font or an image, which every signature would then seem to change.
 */
export function renewForm(revision: Revision): void {
  const entries = [...fields.formOf(revision.file)].filter(([key]) => FORM_KEYS.includes(key));
  revision.update(revision.root, { AcroForm: revision.add(new Map([['Fields', []], ...entries])) });
}

function makeReadOnly(revision: Revision, nodes: fields.FormNode[]): void {
  const { file } = revision;
  const locks = readLocks(file, nodes);
  const signed = new Set(fields.signedFields(file, nodes));
  for (const node of nodes) {
    const field = fields.fieldOf(node);
    const flags = fields.flagsOf(file, node);
    // A widget's own flags override its field's in some readers.
    const holdsFlags = fields.isField(field) && (node === field || node.dict.has('Ff'));
    const isSettled = signed.has(field) || locks.isLocked(field.name);
    if (holdsFlags && !isSettled && !(flags & fields.FIELD_FLAGS.readOnly)) {
      revision.update(node.ref, { Ff: flags | fields.FIELD_FLAGS.readOnly });
    }
  }
}

/** pyHanko rejects every later signature over a checkbox that is field and widget in one. */
function splitButton(revision: Revision, form: Ref, node: fields.FormNode): void {
  const merged = [...(revision.dict(node.ref) ?? [])];
  const part = (isField: boolean): Dict =>
    new Map(merged.filter(([key]) => FIELD_KEYS.includes(key) === isField));
  const field = revision.add(withEntries(part(true), { Kids: [node.ref] }));
  revision.set(node.ref, withEntries(part(false), { Parent: field }));

  const [owner, key] = node.parent ? [node.parent.ref, 'Kids'] : [form, 'Fields'];
  const siblings = revision.array(revision.dict(owner)?.get(key));
  revision.update(owner, {
    [key]: siblings.map((sibling) => (isSameRef(sibling, node.ref) ? field : sibling)),
  });
}

/** pyHanko also rejects a later change to a page whose annotations are written inline. */
function makeAnnotationsIndirect(revision: Revision, page: Page): void {
  const annotations = revision.array(page.dict.get('Annots'));
  if (annotations.every((item) => item instanceof Ref)) return;
  revision.update(page.ref, {
    Annots: annotations
      .map((item) => (isDict(item) ? revision.add(item) : item))
      .filter((item) => item instanceof Ref),
  });
}

/** Changes that are safe only while no signature covers the file. */
function tidyUnsigned(
  revision: Revision,
  form: Ref,
  pages: Page[],
  nodes: fields.FormNode[],
): void {
  const { file } = revision;
  for (const page of pages) makeAnnotationsIndirect(revision, page);
  nameLinkTargets(revision, pages);
  for (const node of nodes.filter(fields.isField)) {
    const type = fields.typeOf(file, node);
    if (type === 'Btn' && node.kids.length === 0) splitButton(revision, form, node);
    // Room reserved for a signature that never came reads as a bad signature in other tools.
    if (type === 'Sig') revision.update(node.ref, { V: undefined });
  }
  // Acrobat would warn of voided usage rights.
  if (file.catalog.has('Perms')) revision.update(revision.root, { Perms: undefined });

  const extensions = revision.dict(file.catalog.get('Extensions'));
  const pades = dict({ BaseVersion: '1.7', ExtensionLevel: 5 });
  revision.update(revision.root, { Extensions: withEntries(extensions, { ESIC: pades }) });
}

/** Fixes the upload's own form as it looks now, so that nothing in it can change later. */
export function settleUpload(
  revision: Revision,
  form: Ref,
  pages: Page[],
  isSigned: boolean,
): void {
  const nodes = fields.readFormNodes(revision.file);
  drawFormValues(revision, nodes);
  revision.update(form, { NeedAppearances: undefined });
  makeReadOnly(revision, nodes);
  if (!isSigned) tidyUnsigned(revision, form, pages, nodes);
}
