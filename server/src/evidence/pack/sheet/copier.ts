import { BAD_TOKEN, PdfError, Ref, Stream, isDict, type Dict, type Value } from '../../pdf/objects';
import type { PdfFile } from '../../pdf/pdf-file';
import type { Revision } from '../../pdf/revision';

/** None of these draws anything, and each could bring the rest of its file along. */
const FOREIGN_TYPES = [
  'Catalog',
  'Pages',
  'Page',
  'Annot',
  'Action',
  'Sig',
  'Filespec',
  'EmbeddedFile',
  'Metadata',
];
/** A stream's editing data, attachments, actions, and ways to name another file. */
const FOREIGN_KEYS = [
  'Length',
  'Metadata',
  'PieceInfo',
  'StructParent',
  'StructParents',
  'AF',
  'AA',
  'OPI',
  'Ref',
  'F',
];

/** Copies what a drawing needs from one file into another, and nothing that acts or is filled in. */
export class Copier {
  private readonly copies = new Map<number, Ref>();
  private readonly pending: [Ref, Value][] = [];

  constructor(
    private readonly file: PdfFile,
    private readonly revision: Revision,
  ) {}

  copyDict(source: Dict): Dict {
    const copy = this.entriesOf(source);
    // A queue, because a chain of references can be longer than the stack.
    for (let next = this.pending.pop(); next; next = this.pending.pop()) {
      this.revision.set(next[0], this.copyOf(next[1]));
    }
    return copy;
  }

  private entriesOf(source: Dict, without: string[] = []): Dict {
    const kept = [...source].filter(([key]) => !without.includes(key));
    const copied = kept.map(([key, item]): [string, Value] => [key, this.copyOf(item)]);
    return new Map(copied.filter(([, item]) => item !== null));
  }

  private isForeign(value: Value): boolean {
    const { file } = this;
    const entries = value instanceof Stream ? value.dict : value;
    if (!isDict(entries)) return false;
    return (
      FOREIGN_TYPES.includes(file.name(entries.get('Type')) ?? '') ||
      ['PS', 'Widget'].includes(file.name(entries.get('Subtype')) ?? '') ||
      ['JavaScript', 'Launch'].includes(file.name(entries.get('S')) ?? '')
    );
  }

  private copyOf(value: Value): Value {
    if (value === BAD_TOKEN) throw new PdfError('The page needs an object that has a bad token');
    const { sections, entries } = this.file.index;
    // In a file whose index had to be rebuilt, an object that is not there was lost.
    if (value instanceof Ref && sections.length === 0 && !entries.get(value.number)) {
      throw new PdfError(`Object ${value.number} is missing`);
    }
    const resolved = this.file.resolve(value);
    if (resolved === null || this.isForeign(resolved)) return null;
    if (value instanceof Ref) return this.refTo(value, resolved);
    if (value instanceof Stream)
      return new Stream(this.entriesOf(value.dict, FOREIGN_KEYS), value.data);
    if (Array.isArray(value)) return value.map((item) => this.copyOf(item));
    return isDict(value) ? this.entriesOf(value) : value;
  }

  private refTo({ number }: Ref, value: Value): Ref {
    let copy = this.copies.get(number);
    if (!copy) {
      copy = this.revision.add(null);
      this.copies.set(number, copy);
      this.pending.push([copy, value]);
    }
    return copy;
  }
}
