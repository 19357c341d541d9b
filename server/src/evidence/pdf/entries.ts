import type { Entry } from './xref';

/** A table this large is shared between revisions instead of being copied into each. */
const LARGE = 1000;

/** Where each object is: cross-reference tables laid over one another. */
export class Entries {
  private readonly layers: ReadonlyMap<number, Entry>[] = [];

  /** Takes the newest table first. */
  constructor(tables: ReadonlyMap<number, Entry>[]) {
    let merged: Map<number, Entry> | null = null;
    for (const table of tables) {
      if (table.size >= LARGE) {
        this.layers.push(table);
        merged = null;
        continue;
      }
      if (!merged) this.layers.push((merged = new Map<number, Entry>()));
      for (const [number, entry] of table) if (!merged.has(number)) merged.set(number, entry);
    }
  }

  get(number: number): Entry | undefined {
    for (const layer of this.layers) {
      const entry = layer.get(number);
      if (entry) return entry;
    }
    return undefined;
  }

  isInUse(number: number): boolean {
    return (this.get(number)?.kind ?? 'free') !== 'free';
  }

  /** The highest object number that is listed and passes the test, or zero. */
  highest(counts: (number: number) => boolean = () => true): number {
    let highest = 0;
    for (const layer of this.layers) {
      for (const number of layer.keys()) if (number > highest && counts(number)) highest = number;
    }
    return highest;
  }
}
