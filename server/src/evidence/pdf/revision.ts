import { randomBytes } from 'node:crypto';
import { join, latin1 } from '../bytes';
import { PdfError, Ref, Text, dict, isDict, withEntries, type Dict, type Value } from './objects';
import type { PdfFile } from './pdf-file';
import { serializeObject } from './serialize';
import { writeXrefStream, writeXrefTable, type Placed } from './write-xref';

type Entries = Parameters<typeof withEntries>[1];

/** Changes to a file, written as one incremental update. The file itself is never copied. */
export class Revision {
  private readonly changed = new Map<number, { ref: Ref; value: Value }>();
  private info: Value | undefined;
  private nextNumber: number;

  constructor(readonly file: PdfFile) {
    this.info = file.trailer.get('Info');
    // A cross-reference stream may leave itself out of its entries, and `/Size` may be too small.
    const size = Math.ceil(file.number(file.trailer.get('Size')) ?? 0);
    this.nextNumber = Math.max(size, file.index.entries.highest() + 1);
  }

  /** Leaves numbers below `number` unused, so a dangling reference cannot come to mean something. */
  reserveBelow(number: number): void {
    this.nextNumber = Math.max(this.nextNumber, number);
  }

  add(value: Value): Ref {
    const ref = new Ref(this.nextNumber++);
    this.set(ref, value);
    return ref;
  }

  set(ref: Ref, value: Value): void {
    this.changed.set(ref.number, { ref, value });
  }

  /** Follows a reference, seeing the changes made so far. */
  resolve(value: Value | undefined): Value {
    const changed = value instanceof Ref ? this.changed.get(value.number) : undefined;
    return changed ? changed.value : this.file.resolve(value);
  }

  dict(value: Value | undefined): Dict | undefined {
    const resolved = this.resolve(value);
    return isDict(resolved) ? resolved : undefined;
  }

  array(value: Value | undefined): Value[] {
    const resolved = this.resolve(value);
    return Array.isArray(resolved) ? resolved : [];
  }

  /** Changes some entries of a dictionary. */
  update(ref: Ref, entries: Entries): void {
    const current = this.dict(ref);
    if (!current) throw new PdfError(`Object ${ref.number} is not a dictionary`);
    this.set(ref, withEntries(current, entries));
  }

  /** Writes the longer array into its owner, because another owner may share the old one. */
  append(owner: Ref, key: string, items: Value[]): void {
    this.update(owner, { [key]: [...this.array(this.dict(owner)?.get(key)), ...items] });
  }

  get root(): Ref {
    const root = this.file.trailer.get('Root');
    if (!(root instanceof Ref)) throw new PdfError('The catalog is not an indirect object');
    return root;
  }

  /** Writes a new Info dictionary, because the old object may also serve as something else. */
  updateInfo(entries: Entries): void {
    this.info = this.add(withEntries(this.dict(this.info), entries));
  }

  /** The bytes to append. `verbatim` gives the body of one object as text, and learns its place. */
  write(verbatim?: { ref: Ref; body: string }): { appended: Buffer; bodyAt: number } {
    const { bytes, index } = this.file;
    const [previous] = index.sections;
    if (!previous) throw new PdfError('A file without a sound index cannot be extended');

    const parts: Buffer[] = [];
    const objects: Placed[] = [];
    let offset = bytes.length;
    let bodyAt = 0;
    const push = (part: Buffer): void => {
      parts.push(part);
      offset += part.length;
    };

    push(latin1('\n'));
    for (const { ref, value } of this.changed.values()) {
      objects.push({ ref, offset });
      if (ref === verbatim?.ref) {
        push(latin1(`${ref.number} 0 obj\n`));
        bodyAt = offset - bytes.length;
        push(latin1(`${verbatim.body}\nendobj\n`));
      } else {
        serializeObject(ref, value).forEach(push);
      }
    }

    const trailer = dict({
      Root: this.root,
      Info: this.info,
      ID: this.ids(),
      Prev: previous.start,
    });
    const writeXref = previous.number === null ? writeXrefTable : writeXrefStream;
    const xref = writeXref({ objects, trailer, size: this.nextNumber, offset });
    return { appended: join([...parts, ...xref]), bodyAt };
  }

  /** The first identifier is permanent, and the second names this revision. */
  private ids(): Value[] {
    const fresh = new Text(randomBytes(16));
    const permanent = this.file.resolve(this.file.array(this.file.trailer.get('ID'))[0]);
    return [permanent instanceof Text ? permanent : fresh, fresh];
  }
}
