import { join, latin1 } from '../bytes';
import { Ref, Stream, dict, mapLeaves, withEntries, type Value } from './objects';
import type { PdfFile } from './pdf-file';
import { serializeObject } from './serialize';
import { writeXrefTable, type Placed } from './write-xref';

function versionOf({ source }: PdfFile): string {
  const header = source.bytes.toString('latin1', source.header, source.header + 8);
  return /^%PDF-\d\.\d$/.test(header) ? header : '%PDF-1.7';
}

/** Writes what the catalog reaches as one plain revision: no encryption, one table, same values. */
export function rewrite(file: PdfFile): Buffer {
  const copies = new Map<number, Ref>();
  const queue: { ref: Ref; value: Value }[] = [];
  const renumber = (leaf: Value): Value => {
    if (!(leaf instanceof Ref)) return leaf;
    const value = file.resolve(leaf);
    if (value === null) return null;
    let ref = copies.get(leaf.number);
    if (!ref) {
      ref = new Ref(copies.size + 1);
      copies.set(leaf.number, ref);
      queue.push({ ref, value });
    }
    return ref;
  };
  const copyOf = (key: string): Value | undefined =>
    mapLeaves(file.trailer.get(key) ?? null, renumber) ?? undefined;
  const trailer = dict({ Root: copyOf('Root'), Info: copyOf('Info'), ID: copyOf('ID') });

  const header = latin1(`${versionOf(file)}\n%\xe2\xe3\xcf\xd3\n`);
  const parts = [header];
  const objects: Placed[] = [];
  let offset = header.length;
  // Copying an object adds those it refers to, so the queue grows while it is read.
  for (const { ref, value } of queue) {
    const source =
      value instanceof Stream
        ? new Stream(withEntries(value.dict, { Length: undefined }), value.data)
        : value;
    objects.push({ ref, offset });
    for (const part of serializeObject(ref, mapLeaves(source, renumber))) {
      parts.push(part);
      offset += part.length;
    }
  }
  return join([...parts, ...writeXrefTable({ objects, trailer, size: copies.size + 1, offset })]);
}
