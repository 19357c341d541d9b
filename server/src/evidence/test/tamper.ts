import { formOf, readFormNodes } from '../pdf/fields';
import { Ref, Stream, Text, dict, type Dict } from '../pdf/objects';
import { PdfFile } from '../pdf/pdf-file';
import { Revision } from '../pdf/revision';
import type { Authority } from '../pki/authority';
import { FormEditor } from '../sign/form-editor';
import { fillSignature, reserveSignature } from '../sign/reserve-signature';
import { sealRevision } from '../sign/seal-revision';
import { issueTimestamp } from '../timestamp/issue-timestamp';
import type { Policy } from '../timestamp/policies';
import { NOW, testAuthority } from './flow';
import { pageObject, writeObjects } from './make-pdf';

export const stranger = () => testAuthority('Otra Empresa');
export const page = (number: number) => new Ref(pageObject(number));
export const stream = (content: string, entries: Dict = dict({})) =>
  new Stream(entries, Buffer.from(content, 'latin1'));

type Entries = Parameters<typeof dict>[0];

/** A later revision of a file, made by someone who knows the format well. */
export class Edit extends Revision {
  private readonly form = new FormEditor(this);

  constructor(readonly pdf: Buffer) {
    super(PdfFile.open(pdf));
  }

  get acroForm() {
    return this.form.formRef();
  }

  get formEntries() {
    return formOf(this.file);
  }

  /** The field whose name ends this way. */
  field(ending: string) {
    return readFormNodes(this.file).find(({ name }) => name.endsWith(ending))!.ref;
  }

  /** An appearance that paints its whole widget. */
  cover() {
    const form = dict({ Subtype: 'Form', BBox: [0, 0, 1, 1] });
    return dict({ N: this.add(stream('1 g 0 0 1 1 re f', form)) });
  }

  addWidget(entries: Entries, onPage = 1) {
    const widget = this.add(dict({ Subtype: 'Widget', T: Text.of('nuevo'), F: 4, ...entries }));
    this.append(page(onPage), 'Annots', [widget]);
    this.append(this.acroForm, 'Fields', [widget]);
    return widget;
  }

  save() {
    return Buffer.concat([this.pdf, this.write().appended]);
  }

  /** Ends the revision with a signature, in a new invisible field unless one is given. */
  sign(authority: Authority, field = this.invisible(), statement = dict({})) {
    const appended = sealRevision({ revision: this, field, statement, authority, now: NOW });
    return Buffer.concat([this.pdf, appended]);
  }

  stamp(authority: Authority, field = this.invisible(), policy: Policy = 'general') {
    const entries = dict({ Type: 'DocTimeStamp', SubFilter: 'ETSI.RFC3161' });
    const reserved = reserveSignature(this, field, entries, 4096);
    const identity = authority.timestamp;
    const token = issueTimestamp({ sha256: reserved.sha256, policy, identity, now: NOW });
    return Buffer.concat([this.pdf, fillSignature(reserved, token)]);
  }

  invisible(name = `extra-${this.pdf.length}`) {
    const field = this.form.addSignature(name);
    this.form.finish();
    return field;
  }
}

export function edit(pdf: Buffer, change: (edit: Edit) => unknown = () => {}) {
  const revision = new Edit(pdf);
  change(revision);
  return revision;
}

/** Appends an update written by hand. `alter` may spoil its text in ways that move no object. */
export function appendSource(
  pdf: Buffer,
  objects: Record<number, string>,
  alter = (update: string) => update,
) {
  const { index, trailer } = PdfFile.open(pdf);
  const size = Math.max(trailer.get('Size') as number, ...Object.keys(objects).map((n) => +n + 1));
  const root = (trailer.get('Root') as Ref).number;
  const entries = `/Size ${size} /Root ${root} 0 R /Prev ${index.sections[0]!.start}`;
  const update = alter(writeObjects(objects, entries, pdf.length));
  return Buffer.concat([pdf, Buffer.from(update, 'latin1')]);
}

export function replaceText(pdf: Buffer, from: string | RegExp, to: string) {
  const text = pdf.toString('latin1');
  const replaced = text.replace(from, to);
  if (replaced === text) throw new Error(`The file does not hold ${from}`);
  return Buffer.from(replaced, 'latin1');
}
