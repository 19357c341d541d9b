import { isInsidePage, type Box } from '@rubrica/shared/contracts';
import { addAppearance, type Drawing, type Frame } from '../draw/appearance';
import { drawText } from '../draw/draw-text';
import { EvidenceError } from '../evidence-error';
import { FIELD_FLAGS, formOf } from '../pdf/fields';
import { Ref, Text, dict, withEntries, type Dict } from '../pdf/objects';
import { displayedSize, readPageTree, rectOf, type Page, type Rect } from '../pdf/pages';
import type { Revision } from '../pdf/revision';
import type { Place } from '../verify/later-places';

const PRINT = 4;
const LOCKED = 128;
/** The file has signatures, and must only be appended to. */
const SIGNATURE_FLAGS = 3;
const VALUE_STYLE = { size: 11, align: 0, verticalAlign: 0.5, color: '0 g' };

/** Adds and fills our own fields, which all sit at the top of the form and are their own widgets. */
export class FormEditor {
  /** Where it has added a field with an area. */
  readonly newPlaces: Place[] = [];
  private readonly byName = new Map<string, Ref>();
  private readonly added = new Map<Page, Ref[]>();
  private pages: Page[] | undefined;
  private blank: Dict | undefined;

  constructor(private readonly revision: Revision) {
    const { file } = revision;
    for (const field of file.array(formOf(file).get('Fields'))) {
      const name = file.text(file.dict(field)?.get('T'));
      if (name && field instanceof Ref) this.byName.set(name, field);
    }
  }

  find(name: string): Ref | undefined {
    return this.byName.get(name);
  }

  hasValue(field: Ref): boolean {
    return this.revision.dict(field)?.has('V') ?? false;
  }

  /** The names of the fields that hold a value, or of those that do not. */
  names(state: 'filled' | 'empty'): string[] {
    const isWanted = (field: Ref): boolean => this.hasValue(field) === (state === 'filled');
    return [...this.byName].filter(([, field]) => isWanted(field)).map(([name]) => name);
  }

  /** Without a box the signature is invisible. */
  addSignature(name: string, box?: Box): Ref {
    return this.addField(name, box, dict({ FT: 'Sig' }));
  }

  addText(name: string, box: Box): Ref {
    const entries = dict({ FT: 'Tx', Ff: FIELD_FLAGS.multiline, DA: Text.of('/Helv 0 Tf 0 g') });
    return this.addField(name, box, entries);
  }

  /** Sets what a field shows. `draw` gets its size as the reader sees it. */
  show(field: Ref, box: Box, draw: (frame: Frame) => Drawing): void {
    const { revision } = this;
    const turn = revision.dict(revision.dict(field)?.get('MK'))?.get('R');
    const frame = { width: box.w, height: box.h, rotation: revision.file.number(turn) ?? 0 };
    revision.update(field, { AP: addAppearance(revision, frame, draw(frame)) });
  }

  /** Makes a text field read-only, with a value or empty for good. */
  close(field: Ref, value = ''): void {
    this.revision.update(field, {
      V: value === '' ? undefined : Text.of(value),
      Ff: FIELD_FLAGS.multiline | FIELD_FLAGS.readOnly,
    });
  }

  writeText(field: Ref, box: Box, text: string, font: Ref): void {
    this.close(field, text);
    if (text === '') return;
    this.show(field, box, ({ width, height }) => ({
      content: drawText(text, width, height, VALUE_STYLE),
      font,
    }));
  }

  /** The form as an object of its own, so that later revisions need not touch the catalog. */
  formRef(): Ref {
    const { revision } = this;
    const current = revision.dict(revision.root)?.get('AcroForm');
    if (current instanceof Ref && revision.dict(current)) return current;
    const form = revision.add(revision.dict(current) ?? dict({ Fields: [] }));
    revision.update(revision.root, { AcroForm: form });
    return form;
  }

  /** Lists the new fields in the form and on their pages. */
  finish(): void {
    if (this.added.size === 0) return;
    for (const [page, fields] of this.added) this.revision.append(page.ref, 'Annots', fields);
    this.revision.append(this.formRef(), 'Fields', [...this.added.values()].flat());
    this.revision.update(this.formRef(), { SigFlags: SIGNATURE_FLAGS });
    this.added.clear();
  }

  private pageOf(box: Box | undefined): Page {
    this.pages ??= readPageTree(this.revision.file).pages;
    const page = this.pages[box ? box.page - 1 : 0];
    if (!page) throw new EvidenceError('place_invalid', `El PDF no tiene página ${box?.page}`);
    if (box && !(box.w > 0 && box.h > 0 && isInsidePage(box, displayedSize(page)))) {
      throw new EvidenceError('place_invalid', `Un recuadro queda fuera de la página ${box.page}`);
    }
    return page;
  }

  private addField(name: string, box: Box | undefined, entries: Dict): Ref {
    if (this.byName.has(name)) throw new Error(`The file already has the field ${name}`);
    const page = this.pageOf(box);
    const rect = box && (rectOf(box, page).map((edge) => Number(edge.toFixed(4))) as Rect);
    if (rect) this.newPlaces.push({ page: box.page, rect });
    // PDF/A wants an appearance on every widget that has an area, even an empty one.
    const blank = (): Dict =>
      addAppearance(this.revision, { width: 1, height: 1, rotation: 0 }, { content: '' });
    const field = this.revision.add(
      withEntries(entries, {
        Type: 'Annot',
        Subtype: 'Widget',
        T: Text.of(name),
        P: page.ref,
        F: box ? PRINT : PRINT | LOCKED,
        Rect: rect ?? [0, 0, 0, 0],
        MK: box && page.rotation !== 0 ? dict({ R: page.rotation }) : undefined,
        AP: box && (this.blank ??= blank()),
      }),
    );
    this.byName.set(name, field);
    const onPage = this.added.get(page) ?? [];
    onPage.push(field);
    this.added.set(page, onPage);
    return field;
  }
}
