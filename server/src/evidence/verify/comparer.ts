import { isDeepStrictEqual } from 'node:util';
import {
  Name,
  Ref,
  Stream,
  Text,
  isDict,
  isSameRef,
  refsIn,
  type Dict,
  type Value,
} from '../pdf/objects';
import type { PdfFile } from '../pdf/pdf-file';

type Given = Value | undefined;

/** Two values, and whether they only point at something, as `/Parent` does. */
type Pair = [before: Given, after: Given, isPointer: boolean];

const POINTER_KEYS = new Set(['P', 'Parent', 'Pages', 'Pg', 'Obj', 'Data', 'Dest', 'T', 'AN']);

function isSameData(a: Buffer, b: Buffer): boolean {
  const isSameView = a.buffer === b.buffer && a.byteOffset === b.byteOffset;
  return (isSameView && a.length === b.length) || a.equals(b);
}

function keysOf(before: Dict, after: Dict): Iterable<string> {
  return before === after ? before.keys() : new Set([...before.keys(), ...after.keys()]);
}

/** Compares values of two revisions deeply, whichever objects they are stored in. */
export class Comparer {
  /** Pairs of objects that are equal, or are being compared. */
  private readonly visited = new Set<string>();
  /** A layer is known by its object number, so an equal copy is another layer, and a visible one. */
  private readonly layers: Set<number>;

  /**
   * `governed` are the objects that may change in some ways, and have rules of their own: pages,
   * fields and the like. A pointer to one need only stay the same. Where one is put to another use,
   * such as a page's resources, it is compared in full. `pageTree` are those that are only ever
   * pointed at, under whatever key: all that may change in them is the list of annotations, which
   * means nothing in any other use.
   */
  constructor(
    private readonly before: PdfFile,
    private readonly after: PdfFile,
    private readonly governed: Set<number>,
    private readonly pageTree: Set<number>,
  ) {
    const layers = before.array(before.dict(before.catalog.get('OCProperties'))?.get('OCGs'));
    this.layers = new Set(refsIn(layers).map(({ number }) => number));
  }

  changedKeys(before: Dict, after: Dict, ignored: readonly string[] = []): string[] {
    return [...keysOf(before, after)].filter(
      (key) =>
        !ignored.includes(key) &&
        !this.isSame(before.get(key), after.get(key), POINTER_KEYS.has(key)),
    );
  }

  isSame(before: Given, after: Given, isPointer = false): boolean {
    // A stack of our own, because outlines and threads are chains thousands of objects long.
    const pending: Pair[] = [[before, after, isPointer]];
    const entered: string[] = [];
    for (let pair = pending.pop(); pair; pair = pending.pop()) {
      if (this.step(pair, pending, entered)) continue;
      // A caller may allow this difference, and the same objects may matter elsewhere.
      for (const key of entered) this.visited.delete(key);
      return false;
    }
    return true;
  }

  private step([given, other, isPointer]: Pair, pending: Pair[], entered: string[]): boolean {
    if (given instanceof Ref && (isPointer ? this.governed : this.pageTree).has(given.number)) {
      return isSameRef(given, other);
    }
    if ((this.isLayer(given) || this.isLayer(other)) && !isSameRef(given, other)) return false;
    const before = this.before.resolve(given);
    const after = this.after.resolve(other);
    if (before === null || after === null) return before === after && this.isSameVoid(given, other);

    if (given instanceof Ref && other instanceof Ref) {
      const key = `${given.number} ${other.number}`;
      if (this.visited.has(key)) return true;
      this.visited.add(key);
      entered.push(key);
    }
    if (before instanceof Stream && after instanceof Stream) {
      pending.push([before.dict, after.dict, false]);
      return isSameData(before.data, after.data);
    }
    if (isDict(before) && isDict(after)) {
      for (const key of keysOf(before, after)) {
        pending.push([before.get(key), after.get(key), POINTER_KEYS.has(key)]);
      }
      return true;
    }
    if (Array.isArray(before) && Array.isArray(after)) {
      before.forEach((item, index) => pending.push([item, after[index], true]));
      return before.length === after.length;
    }
    // Not every reader follows a reference where it expects a name or a flag.
    if (other instanceof Ref && !(given instanceof Ref) && typeof before !== 'number') return false;
    if (before instanceof Name && after instanceof Name) return before.value === after.value;
    if (before instanceof Text && after instanceof Text) return before.bytes.equals(after.bytes);
    return before === after;
  }

  private isLayer(value: Given): boolean {
    return value instanceof Ref && this.layers.has(value.number);
  }

  /** What is nothing to us may be something to a more lenient reader, so it too must not change. */
  private isSameVoid(before: Given, after: Given): boolean {
    if (!(after instanceof Ref)) {
      return !(before instanceof Ref && this.before.index.entries.isInUse(before.number));
    }
    const entry = this.before.index.entries.get(after.number);
    const container = entry?.kind === 'packed' ? [entry.container] : [];
    return (
      isSameRef(before, after) &&
      [after.number, ...container].every((number) =>
        isDeepStrictEqual(
          this.before.index.entries.get(number) ?? { kind: 'free' },
          this.after.index.entries.get(number) ?? { kind: 'free' },
        ),
      )
    );
  }
}
