import { latin1 } from '../bytes';
import { Ref, Stream, withEntries, type Dict } from './objects';
import { formatValue, serializeObject } from './serialize';

export interface Placed {
  ref: Ref;
  offset: number;
}

interface XrefInput {
  objects: Placed[];
  /** Without `/Size`. */
  trailer: Dict;
  /** The first object number that is still unused. */
  size: number;
  /** Where the cross-reference itself will start. */
  offset: number;
}

/** Splits objects, in order, into runs of consecutive numbers. */
function runsOf(objects: Placed[]): { first: number; members: Placed[] }[] {
  const runs: { first: number; members: Placed[] }[] = [];
  for (const placed of objects.toSorted((a, b) => a.ref.number - b.ref.number)) {
    const run = runs.at(-1);
    if (run && run.first + run.members.length === placed.ref.number) run.members.push(placed);
    else runs.push({ first: placed.ref.number, members: [placed] });
  }
  return runs;
}

function ending(offset: number): Buffer {
  return latin1(`startxref\n${offset}\n%%EOF\n`);
}

export function writeXrefTable({ objects, trailer, size, offset }: XrefInput): Buffer[] {
  const head = { ref: new Ref(0, 65_535), offset: 0 };
  const row = (placed: Placed): string => {
    const generation = String(placed.ref.generation).padStart(5, '0');
    return `${String(placed.offset).padStart(10, '0')} ${generation} ${placed === head ? 'f' : 'n'} \n`;
  };
  const table = runsOf([head, ...objects])
    .map(({ first, members }) => `${first} ${members.length}\n${members.map(row).join('')}`)
    .join('');
  const entries = formatValue(withEntries(trailer, { Size: size }));
  return [latin1(`xref\n${table}trailer\n${entries}\n`), ending(offset)];
}

export function writeXrefStream({ objects, trailer, size, offset }: XrefInput): Buffer[] {
  const self = { ref: new Ref(size), offset };
  const runs = runsOf([...objects, self]);
  const rows = runs
    .flatMap(({ members }) => members)
    .map((placed) => {
      const row = Buffer.alloc(7, 1);
      row.writeUInt32BE(placed.offset, 1);
      row.writeUInt16BE(placed.ref.generation, 5);
      return row;
    });
  const entries = withEntries(trailer, {
    Type: 'XRef',
    Size: size + 1,
    W: [1, 4, 2],
    Index: runs.flatMap(({ first, members }) => [first, members.length]),
  });
  return [...serializeObject(self.ref, new Stream(entries, Buffer.concat(rows))), ending(offset)];
}
